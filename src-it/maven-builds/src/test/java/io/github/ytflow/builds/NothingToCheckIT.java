package io.github.ytflow.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NothingToCheckIT {
    @Test
    void reactorWithoutAnySpecFailsOnceAndSaysWhereItLooked(@TempDir Path temporary) {
        Project root = TypedStreams.reactor(temporary).delete("app/" + TypedStreams.SPEC);

        for (String goal : List.of("flow:validate", "process-classes")) {
            assertThat(root.mvn("-T2", goal).failed())
                    .containsOnlyOnce("nothing to check")
                    .contains("model/src/main/resources/**/pipeline.yson", "app/src/main/resources/**/pipeline.yson");
        }
    }
}
