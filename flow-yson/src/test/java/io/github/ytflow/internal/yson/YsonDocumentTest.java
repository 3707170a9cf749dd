package io.github.ytflow.internal.yson;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.base.Origin;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YsonDocumentTest {
    private final YsonDocument document =
            YsonParser.parse("spec", "{\r\n\t\"é\" = <a=1> [x];  b=2; b=3}").orThrow();
    private final YsonMap root = (YsonMap) document.root();

    @Test
    void nodesAndKeysKnowTheirPlaces() {
        YsonMap.Entry entry = root.entries().get(0);

        assertThat(entry.key().origin()).isEqualTo(new Origin("spec", 2, 2));
        assertThat(entry.value().origin()).isEqualTo(new Origin("spec", 2, 14));
        assertThat(entry.value().attributes().orElseThrow().span().text()).isEqualTo("<a=1>");
        assertThat(entry.span().text()).isEqualTo("\"é\" = <a=1> [x]");
    }

    @Test
    void aShadowedEntryStaysVisible() {
        assertThat(root.allEntries()).extracting(YsonMap.Entry::shadowed).containsExactly(false, true, false);
        assertThat(root.keys()).containsExactly("é", "b");
        assertThat(root.get("b").flatMap(YsonNode::asLong)).contains(3L);
    }

    @Test
    void findsTheLastOfEachKeyInALargeMap() {
        String pairs = IntStream.range(0, 2000)
                .mapToObj(i -> "key" + i % 1000 + "=" + i + ";\n")
                .collect(Collectors.joining());
        YsonMap map =
                (YsonMap) YsonParser.parse("spec", "{" + pairs + "}").orThrow().root();

        for (int i = 0; i < 1000; i++) {
            assertThat(map.get("key" + i).orElseThrow().origin().line()).isEqualTo(1001 + i);
        }
        assertThat(map.get("key1000")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "%true, true",
        "true, true",
        "'\"false\"', false",
        "1, true",
        "0u, false",
        "True,",
        "yes,",
        "2,",
        "1.0,",
        "'#',"
    })
    void takesTheBooleansThatTheServerTakes(String text, Boolean expected) {
        assertThat(YsonParser.parse("spec", text).orThrow().root().asBoolean())
                .isEqualTo(Optional.ofNullable(expected));
    }

    @ParameterizedTest
    @CsvSource({"a.b-c_1, a.b-c_1", "1a, \"1a\"", "//a, \"//a\"", "é, \"é\"", "a\\b, \"a\\\\b\"", "'', \"\""})
    void quotesOnlyWhereNeeded(String value, String written) {
        assertThat(YsonText.string(value)).isEqualTo(written);
    }
}
