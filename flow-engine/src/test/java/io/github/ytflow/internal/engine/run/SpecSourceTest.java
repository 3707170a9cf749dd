package io.github.ytflow.internal.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecSourceTest {
    private final SpecSource source = new SpecSource(
            Path.of("pipeline.yson"),
            "a=${x};b=@y@;c=\"${unknown}\"".getBytes(UTF_8),
            Filtering.of(Map.of("x", "1234567", "y", "é")));

    @Test
    void knownPropertiesAreFilledAndOthersStay() {
        assertThat(new String(source.filtered().bytes(), UTF_8)).isEqualTo("a=1234567;b=é;c=\"${unknown}\"");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 2", "9, 6", "12, 9", "14, 12", "15, 13"})
    void offsetsLeadBackToTheFile(int filtered, int original) {
        assertThat(source.originalOffset(filtered)).hasValue(original);
    }

    @Test
    void aValueHasNoPlaceInTheFile() {
        assertThat(source.originalOffset(5)).isEmpty();
    }
}
