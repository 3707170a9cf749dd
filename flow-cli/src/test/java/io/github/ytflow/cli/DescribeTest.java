package io.github.ytflow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DescribeTest {
    @TempDir
    Path directory;

    @Test
    void jsonHoldsStreamsAndClassesInCanonicalTypes() throws IOException {
        JsonNode report = Invocation.on(
                        Projects.withFields(directory, "@Column(name = \"id\") String hitId;", "long page;"),
                        "describe",
                        "--format",
                        "json")
                .json();

        assertThat(report.at("/streams/0/id").asText()).isEqualTo("hit");
        assertThat(report.at("/streams/0/columns/0")).hasToString("{\"name\":\"id\",\"type\":\"optional<string>\"}");
        assertThat(report.at("/messageClasses/0/class").asText()).isEqualTo("demo.Hit");
        assertThat(report.at("/messageClasses/0/streams")).hasToString("[\"hit\"]");
        assertThat(report.at("/messageClasses/0/columns"))
                .hasToString(
                        "[{\"name\":\"id\",\"type\":\"optional<utf8>\",\"field\":\"hitId\"},{\"name\":\"page\",\"type\":\"int64\",\"field\":\"page\"}]");
    }

    @Test
    void textShowsWhatWasRead() {
        Invocation run = Invocation.on(Projects.swapped(directory), "describe");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .contains(
                        "computation \"reader\", swift source",
                        "outputs: hit",
                        "stream \"hit\", declared in the spec",
                        "class demo.Hit",
                        "0  page  utf8?  field page");
    }

    @Test
    void aNamedClassNeedsNoSpec() throws IOException {
        TestProject project = new TestProject(directory)
                .source("demo/Outer.java", "class Outer { @Entity static class Row { double x; } }")
                .compile();

        Invocation run = Invocation.of(
                project, "describe", "--classes", "target/classes", "--class", "demo.Outer.Row", "--format", "json");

        assertThat(run.exitCode()).isZero();
        assertThat(run.json().at("/messageClasses/0/class").asText()).isEqualTo("demo.Outer$Row");
    }

    @Test
    void aClassThatTheSdkRefusesIsAnError() {
        TestProject project = new TestProject(directory)
                .source("demo/Row.java", "@Entity class Row { double x; Row(int x) {} }")
                .compile();

        Invocation run = Invocation.of(project, "describe", "--classes", "target/classes", "--class", "demo.Row");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("constructor", "0  x  double");
    }

    @Test
    void aSpecThatDoesNotParseIsAnError() {
        Invocation run = Invocation.of(new TestProject(directory).spec("{a: 1}"), "describe");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("yson-syntax");
    }

    @Test
    void mermaidIsAloneOnStandardOutput() {
        Invocation run = Invocation.on(Projects.clean(directory), "describe", "--format", "mermaid");

        assertThat(run.out()).startsWith("flowchart").contains("reader").doesNotContain("checked");
    }
}
