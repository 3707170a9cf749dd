package io.github.ytflow.internal.model.reader;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.model.program.Action;
import io.github.ytflow.internal.model.program.Program;
import io.github.ytflow.internal.model.program.StreamFilter;
import io.github.ytflow.internal.model.program.Usage;
import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class JavaUsagesTest {
    @TempDir
    static Path root;

    private static TestProject project;
    private static CallbackCases cases;
    private static Program program;

    @BeforeAll
    static void compile() throws IOException {
        cases = CallbackCases.load("java-callbacks.txt");
        project = new TestProject(root).source("demo/Messages.java", """
                interface Event {}
                @Entity @FlowMessage(streamIds = "hit") class Hit implements Event { String id; }
                @Entity @FlowMessage(streamIds = "click") class Click { String id; }
                class Support {
                    static native void elsewhere(Object value);
                    static native boolean coin();
                    static native String name();
                }
                """);
        cases.writeJava(project);
        program = Facts.read(project.compile());
    }

    @TestFactory
    Stream<DynamicTest> findsWhatEachCallbackDoes() {
        return cases.check(program);
    }

    @TestFactory
    Stream<DynamicTest> coverageProbesChangeNothing() throws IOException {
        return cases.check(Facts.read(CallbackCases.instrumented(project)));
    }

    @Test
    void pointsAtTheLineOfTheCall() {
        Origin origin = Facts.computation(program, "Case0").usages().get(0).origin();

        assertThat(origin.file()).endsWith("Case0.java");
        assertThat(origin.line()).isEqualTo(3);
    }

    @Test
    void reportsEachComparedIdForAllStreams() {
        assertThat(Facts.computation(program, "Case1").usages())
                .filteredOn(usage -> usage.action() instanceof Action.CompareStreamId)
                .allMatch(usage -> usage.streams().equals(StreamFilter.ALL))
                .extracting(Usage::action)
                .containsExactlyInAnyOrder(
                        new Action.CompareStreamId("a"),
                        new Action.CompareStreamId("b"),
                        new Action.CompareStreamId("c"));
    }
}
