package io.github.ytflow.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleClassesTest {
    private TestProject files;

    @BeforeEach
    void compile(@TempDir Path directory) throws IOException {
        files = new TestProject(directory)
                .source("demo/Kept.java", "class Kept { class Inner {} } class Beside {}")
                .source("demo/Gone.java", "class Gone { class Inner {} }")
                .compile();
        Files.delete(files.sources().resolve("demo/Gone.java"));
    }

    @Test
    void deletesOnlyTheClassesOfASourceThatIsGone() {
        files.source("moved/Gone.java", "class Gone {}");

        staleClasses().delete();

        assertThat(files.classes().resolve("demo").toFile().list())
                .containsExactlyInAnyOrder("Kept.class", "Kept$Inner.class", "Beside.class");
    }

    @Test
    void keepsTheClassesOfAGeneratedSource() {
        files.file("target/generated-sources/protobuf/demo/Gone.java", "");

        assertThat(staleClasses().delete()).isEmpty();
    }

    @Test
    void keepsClassesWhereADependencyIsUnpacked() {
        files.file("target/dependency-maven-plugin-markers/library.marker", "");

        assertThat(staleClasses().delete()).isEmpty();
    }

    @Test
    void keepsAClassThatTheCompilationWrote() throws IOException {
        StaleClasses stale = staleClasses();
        Files.setLastModifiedTime(files.classes().resolve("demo/Gone.class"), FileTime.fromMillis(0));

        assertThat(stale.delete()).containsExactly(files.classes().resolve("demo/Gone$Inner.class"));
    }

    private StaleClasses staleClasses() {
        return new StaleClasses(new ReactorModule(Projects.at(files.root())));
    }
}
