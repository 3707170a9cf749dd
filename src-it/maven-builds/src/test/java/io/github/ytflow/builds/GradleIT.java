package io.github.ytflow.builds;

import static io.github.ytflow.builds.TypedStreams.HIT;
import static io.github.ytflow.builds.TypedStreams.in;
import static io.github.ytflow.builds.TypedStreams.reactor;
import static io.github.ytflow.builds.TypedStreams.swapFields;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the task exactly as {@code docs/gradle.md} gives it, with the {@code gradle} on the path. */
@Tag("full")
class GradleIT {
    @TempDir
    Path temporary;

    @Test
    void documentedTaskIsPartOfCheckAndRunsOnlyAfterAChange() throws IOException {
        Project root = reactor(temporary).write("settings.gradle.kts", "include(\"model\", \"app\")");
        String common = "plugins { java }\ndependencies { implementation(files(" + libraries() + ")) }\n";
        root.write("model/build.gradle.kts", common)
                .write(
                        "app/build.gradle.kts",
                        common + "dependencies { implementation(project(\":model\")) }\n" + documentedTask());
        Files.createDirectories(root.file("gradle"));
        Files.copy(Settings.checkout().resolve("flow-cli/target/flow.jar"), root.file("gradle/flow.jar"));

        assertThat(check(root).passed()).contains(Logs.CLEAN);
        assertThat(check(root).passed()).contains(":app:flowValidate UP-TO-DATE");

        root.write("app/flow.yaml", "version: 1\n");
        assertThat(check(root).passed()).contains(Logs.CLEAN);

        swapFields(in(root, "model"));
        assertThat(check(root).failed()).containsPattern(HIT + ":\\d+: error\\[field-order]");
        assertThat(root.read("app/build/reports/flow/validate.xml")).contains("field-order");
    }

    private Build check(Project root) {
        return Build.run(
                root.directory(),
                Map.of(
                        "GRADLE_USER_HOME",
                        temporary.resolve("gradle-home").toString(),
                        "JAVA_TOOL_OPTIONS",
                        "-XX:TieredStopAtLevel=1",
                        "JAVA_HOME",
                        Maven.current().jdk().toString()),
                List.of(
                        "gradle",
                        "check",
                        "--offline",
                        "--no-daemon",
                        "--configuration-cache",
                        "--warning-mode=fail",
                        "--console=plain"));
    }

    private static String documentedTask() {
        String page = new Project(Settings.checkout()).read("docs/gradle.md");
        return page.split("```kotlin\n", -1)[1].split("```", -1)[0];
    }

    /** What the example compiles against, taken from this test's own class path. */
    private static String libraries() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Stream.of("sdk-stand-in", "spring-", "jakarta.persistence")
                        .anyMatch(entry::contains))
                .map(entry -> '"' + entry.replace('\\', '/') + '"')
                .collect(Collectors.joining(", "));
    }
}
