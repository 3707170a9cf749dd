package io.github.ytflow.internal.engine.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.engine.testing.Runs;
import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each slip in the Static Table Join example, made in its sources, fails the build with one finding. */
class StaticTableJoinFaultsTest {
    private static final String PACKAGE = "statictablejoin";
    private static final String HASH = "(\\{\"name\" = \"hash\"[^}]*};)";
    private static final String KEY = "(\\s*\\{\"name\" = \"key\"[^}]*};)";

    /** Replaces the first match of {@code pattern} in the file whose name starts with {@code file}. */
    private record Fault(String title, String file, String pattern, String replacement, String place, String says) {
        String applyTo(String name, String text) {
            return Path.of(name).getFileName().toString().startsWith(file)
                    ? text.replaceFirst(pattern, replacement)
                    : text;
        }
    }

    private static final List<Fault> FAULTS = List.of(
            new Fault(
                    "a misspelt state name",
                    "Enricher",
                    "/reference_state",
                    "/refrence_state",
                    "Enricher",
                    "did you mean \"/reference_state\""),
            new Fault(
                    "the joiner's key has another type",
                    "pipeline",
                    "(?s)(\"event\" = \\{.*?)uint64(.*?\"enricher\" = \\{.*?\"key\"; \"type\" = \")uint64",
                    "$1int64$2int64",
                    "pipeline",
                    "int64"),
            new Fault(
                    "the joiner's key has another order",
                    "pipeline",
                    "(?s)(\"enricher\" = \\{.*?)" + HASH + KEY + "(.*?\"external_state_joiner_class_name\"[^;]*;)",
                    "$1$2$3$4 join_on = {key_schema_override = [$3$2]};",
                    "pipeline",
                    "/reference_state"),
            new Fault(
                    "the joiner's key alone has another type",
                    "pipeline",
                    "(?s)(\"enricher\" = \\{.*?\"key\"; \"type\" = \")uint64",
                    "$1int64",
                    "pipeline",
                    "int64"),
            new Fault(
                    "the joiner's computation has its key in another order",
                    "pipeline",
                    "(?s)(\"enricher\" = \\{.*?)" + HASH + KEY,
                    "$1$3$2",
                    "pipeline",
                    "\"enricher\""),
            new Fault("a misspelt computation id", "Enricher", "\"enricher\"", "\"enrichr\"", "", "\"enrichr\""),
            new Fault(
                    "a misspelt column",
                    "ReferenceLoader",
                    "get\\(\"name\"",
                    "get(\"nmae\"",
                    "ReferenceLoader",
                    "did you mean \"name\""),
            new Fault(
                    "a read of the wrong type",
                    "Enricher",
                    "\\w+ key = message.get\\(\"key\", Long",
                    "DECLARE key = message.get(\"key\", String",
                    "Enricher",
                    "uint64"),
            new Fault(
                    "a write to an unknown column",
                    "Enricher",
                    "set\\(\"name\"",
                    "set(\"title\"",
                    "Enricher",
                    "\"title\""),
            new Fault(
                    "a builder for a stream that is not an output",
                    "Enricher",
                    "Builder\\(\"enriched\"",
                    "Builder(\"reference\"",
                    "Enricher",
                    "\"reference\""));

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> inJava() throws IOException {
        return faultsOf(new Example("static-table-join-java"), "String");
    }

    @TestFactory
    Stream<DynamicTest> inKotlin() throws IOException {
        return faultsOf(new Example("static-table-join-kotlin"), "val");
    }

    // Each faulty copy gets a package of its own, so that one run of the compiler serves them all.
    private Stream<DynamicTest> faultsOf(Example example, String declaration) throws IOException {
        TestProject all = new TestProject(root);
        for (Fault fault : FAULTS) {
            example.sources()
                    .forEach((name, text) -> all.source(
                            name.replace(PACKAGE, packageOf(fault)),
                            fault.applyTo(name, text)
                                    .replace("DECLARE", declaration)
                                    .replace(PACKAGE, packageOf(fault))));
        }
        all.compile();
        return FAULTS.stream().map(fault -> DynamicTest.dynamicTest(fault.title(), () -> verify(example, all, fault)));
    }

    private void verify(Example example, TestProject all, Fault fault) throws IOException {
        String home = packageOf(fault);
        TestProject project = new TestProject(root.resolve(home))
                .spec(fault.applyTo("pipeline.yson", example.spec()).replace(PACKAGE, home));
        Files.move(
                all.classes().resolve("example/" + home),
                Files.createDirectories(project.classes().resolve("example")).resolve(home));

        assertThat(Runs.faults(Runs.validate(project)))
                .singleElement()
                .asString()
                .matches("error \\S+ " + fault.place() + "\\S+:[1-9]\\d* .*")
                .contains(fault.says());
    }

    private static String packageOf(Fault fault) {
        return "fault" + FAULTS.indexOf(fault);
    }
}
