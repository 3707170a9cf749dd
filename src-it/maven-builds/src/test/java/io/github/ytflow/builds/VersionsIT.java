package io.github.ytflow.builds;

import static io.github.ytflow.builds.TypedStreams.HIT;
import static io.github.ytflow.builds.TypedStreams.in;
import static io.github.ytflow.builds.TypedStreams.reactor;
import static io.github.ytflow.builds.TypedStreams.swapFields;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiling only when needed rests on Maven's internals, so each line of Maven is tried. */
@Tag("full")
class VersionsIT {
    static Stream<Arguments> installations() throws IOException {
        try (Stream<Path> homes = Files.list(Settings.path("builds.mavens"))) {
            return homes.sorted().toList().stream()
                    .flatMap(home -> Stream.of(17, 25)
                            .map(java -> Arguments.of(home.getFileName().toString(), java)));
        }
    }

    @ParameterizedTest(name = "{0} on JDK {1}")
    @MethodSource("installations")
    void reactorPassesThenFailsInParallel(String name, int java, @TempDir Path temporary) {
        Maven maven = new Maven(
                Settings.path("builds.mavens").resolve(name),
                jdk(java),
                Maven.current().repository());
        Project root = reactor(temporary);
        String release = "-Dmaven.compiler.release=" + java;

        String bare = maven.run(root.directory(), "-V", "-T2", release, "flow:validate")
                .passed();
        assertThat(bare).contains("Java version: " + java).containsOnlyOnce(Logs.CLEAN);
        assertThat(Logs.compilerRuns(bare)).isEqualTo(2);

        swapFields(in(root, "model"));
        String bound = maven.run(root.directory(), "-T2", release, "process-classes", "-Dflow.format=github")
                .failed();
        assertThat(bound).containsPattern("(?m)^::error file=model/" + HIT).contains("flow:validate found 1 error");
        assertThat(Logs.compilerRuns(bound)).isEqualTo(2);
    }

    private static Path jdk(int version) {
        if (Runtime.version().feature() == version) {
            return Maven.current().jdk();
        }
        String variable = "JAVA_" + version + "_HOME";
        return Path.of(Objects.requireNonNull(System.getenv(variable), "set " + variable + " to a JDK " + version));
    }
}
