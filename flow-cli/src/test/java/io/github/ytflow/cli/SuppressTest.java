package io.github.ytflow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressTest {
    @TempDir
    Path directory;

    @Test
    void anExistingProjectStartsGreenAndANewFaultIsStillCaught() {
        TestProject project = Projects.swapped(directory);

        assertThat(Invocation.on(project, "suppress").out()).contains("added 1 suppression to flow.yaml");
        assertThat(Invocation.on(project, "validate", "--strict").out())
                .endsWith("0 errors, 0 warnings, 0 notes, 1 suppressed\n");
        assertThat(Invocation.on(project, "suppress").out()).contains("nothing to suppress");

        project.spec(Projects.SPEC.replace("[hit];", "[hit]; required_resource_ids = {gone = {}};"));
        assertThat(Invocation.on(project, "validate").exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# kept\n",
                "version: 1 # kept",
                "version: 1\r\nsuppress: [] # kept\r\nrules: {}\r\n",
                "version: 1\nsuppress: # kept\n",
                "version: 1\nsuppress:\n# kept\n- {rule: field-order, subject: other, reason: old}\nrules: {}\n"
            })
    void theRestOfTheFileStays(String before) throws IOException {
        TestProject project = Projects.swapped(directory).file("flow.yaml", before);

        assertThat(Invocation.on(project, "suppress", "--reason", "a \"quoted\": reason\n")
                        .exitCode())
                .isZero();

        String after = Files.readString(directory.resolve("flow.yaml"));
        assertThat(after.lines())
                .containsSubsequence(before.replace(" []", "").lines().toList());
        assertThat(after.contains("\r\n")).isEqualTo(before.contains("\r\n"));
        assertThat(Invocation.on(project, "validate").exitCode()).isZero();
    }

    @Test
    void aLayoutThatCannotBeExtendedIsLeftAlone() {
        TestProject project = Projects.swapped(directory).file("flow.yaml", "{version: 1}");

        assertThat(Invocation.on(project, "suppress").exitCode()).isEqualTo(2);
        assertThat(directory.resolve("flow.yaml")).hasContent("{version: 1}");
    }

    @Test
    void aSuppressedSwapDoesNotHideAnother() {
        String spec = Projects.SPEC.replace(
                "{name = page; type = string};", "{name = page; type = string}; {name = url; type = string};");
        Invocation.on(
                Projects.withFields(directory, "String page;", "String id;", "String url;")
                        .spec(spec),
                "suppress");

        TestProject later = Projects.withFields(directory, "String id;", "String url;", "String page;")
                .spec(spec);

        assertThat(Invocation.on(later, "validate").out())
                .contains("error[field-order]", "warning[unused-suppression]");
    }

    @Test
    void theOtherSpellingOfTheFileIsReadToo() {
        TestProject project = Projects.swapped(directory).file("flow.yml", "version: 1\nrules: {field-order: warning}");

        assertThat(Invocation.on(project, "validate").out()).contains("warning[field-order]");
    }

    @Test
    void aSyntaxErrorIsNeverSuppressed() {
        TestProject project = Projects.clean(directory).spec("{");

        assertThat(Invocation.on(project, "suppress").exitCode()).isEqualTo(1);
        assertThat(directory.resolve("flow.yaml")).doesNotExist();
    }
}
