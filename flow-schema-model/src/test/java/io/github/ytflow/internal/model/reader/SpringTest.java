package io.github.ytflow.internal.model.reader;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.model.program.Program;
import io.github.ytflow.internal.model.program.ProgramInputs;
import io.github.ytflow.internal.model.program.StatedRegistrations;
import io.github.ytflow.internal.model.program.UnregisteredMessage;
import io.github.ytflow.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpringTest {
    private static final String FUNCTION =
            " implements RowFunction { public void onMessage(ExtendedMessage m, OutputCollector out, RuntimeContext ctx) {} }\n";

    @TempDir
    static Path sharedRoot;

    private static TestProject scanned;

    @TempDir
    Path root;

    @BeforeAll
    static void compile() {
        scanned = new TestProject(sharedRoot)
                .source(
                        "app/Main.java",
                        "@SpringBootApplication class Main { public static void main(String[] args) {} }")
                .source("app/deep/Near.java", "@Entity @FlowMessage(streamIds = \"near\") class Near {}")
                .source("apple/Far.java", "@Entity @FlowMessage(streamIds = \"far\") class Far {}")
                .compile();
    }

    private Program withConfiguration(String name, String text) {
        new TestProject(root).file(name, text.replace("\\n", "\n"));
        try (ProgramReader reader = ProgramReader.open(
                new ProgramInputs(List.of(scanned.classes()), List.of(), List.of(), List.of(root)))) {
            return reader.read(List.of("app.Main"), StatedRegistrations.NONE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            application.yml               | flow:\\n  entity-scan-packages: [other, apple]                              | far=Far
            application.yaml              | flow:\\n  entityScanPackages:\\n    - apple                                 | far=Far
            application.yml               | version: @project.version@\\nflow.entity_scan_packages: other, apple        | far=Far
            application.yml               | flow.entity-scan-packages: ${EXTRA:apple}                                   | far=Far
            application.properties        | flow.entity-scan-packages=other,apple                                       | far=Far
            config/application.properties | flow.entity-scan-packages[0]=other\\nflow.entity-scan-packages[1]=apple     | far=Far
            application-prod.yml          | flow.entity-scan-packages: apple                                            | far=Far?
            application.yml               | a: b\\n---\\nspring.config.activate.on-profile: p\\nflow.entity-scan-packages: apple | far=Far?
            """)
    void readsTheScanProperty(String file, String text, String expected) {
        assertThat(Facts.streams(withConfiguration(file, text))).containsExactlyInAnyOrder("near=Near", expected);
    }

    @Test
    void saysWhyAClassIsNotScanned() {
        Program program = withConfiguration("application.yml", "flow.scan: apple");

        assertThat(Facts.streams(program)).containsExactly("near=Near");
        assertThat(program.unregistered())
                .extracting(UnregisteredMessage::why)
                .containsExactly("Spring's scan covers only app");
        assertThat(program.entryPoints()).containsExactly("app.Main");
    }

    @Test
    void saysThatAConfigurationFileIsBroken() {
        Program program = withConfiguration("application.yml", "flow:\n  entity-scan-packages: [apple\n x: }");

        assertThat(Facts.streams(program)).containsExactly("near=Near");
        assertThat(program.unresolved()).singleElement().satisfies(gap -> {
            assertThat(gap.why()).contains("cannot be read");
            assertThat(gap.origin().toString()).endsWith("application.yml:3");
        });
    }

    @Test
    void findsComputationsAsSpringFindsBeans() {
        TestProject project = new TestProject(root)
                .source("app/Main.java", """
                        @SpringBootApplication(scanBasePackages = {"app", "moved"}) @Import(imported.Config.class) class Main {}
                        """)
                .source(
                        "app/Here.java",
                        "@FlowSourceComputation(id = \"here\") class Here" + FUNCTION
                                + "@Profile(\"p\") @FlowComputation(id = \"profiled\") class Profiled" + FUNCTION)
                .source(
                        "moved/Moved.java",
                        "@FlowComputation(id = \"moved\") class Moved" + FUNCTION
                                + "@Entity @FlowMessage(streamIds = \"m\") class NotMoved {}")
                .source(
                        "imported/Config.java",
                        "@Configuration public class Config { @Bean Made made() { return new Made(); } }")
                .source(
                        "imported/Made.java",
                        "@FlowComputation(id = \"made\") class Made" + FUNCTION
                                + "@FlowComputation(id = \"lost\") class Lost" + FUNCTION);

        Program program = Facts.read(project.compile());

        assertThat(Facts.computations(program))
                .containsExactlyInAnyOrder("source here=Here", "profiled=Profiled?", "moved=Moved", "made=Made");
        assertThat(program.streams()).isEmpty();
    }

    @Test
    void collectsFromProvidersAndBeansAndFollowsInjectedObjects() {
        TestProject project = new TestProject(root).source("app/Main.java", """
                @SpringBootApplication class Main {}
                class Launcher { public static void main(String[] args) throws Exception { tech.ytsaurus.flow.pipeline.SimpleRunnerProgram.runPipeline(args); } }
                @Entity class A {}
                interface Reader { void read(ExtendedMessage m); }
                @org.springframework.stereotype.Component class OnlyReader implements Reader {
                    private final String column = "injected".trim();
                    public void read(ExtendedMessage m) { m.get(column, Long.class); }
                }
                @org.springframework.stereotype.Component class Fn implements RowFunction {
                    @org.springframework.beans.factory.annotation.Autowired Reader reader;
                    public void onMessage(ExtendedMessage m, OutputCollector out, RuntimeContext ctx) { reader.read(m); }
                }
                @Configuration class Config implements ComputationProvider {
                    @org.springframework.beans.factory.annotation.Autowired private Fn function;
                    public List<FlowStream<?>> getStreams() { return List.of(FlowStreams.typed("listed", A.class), bean()); }
                    public List<Computation> getComputations() {
                        return List.of(Computation.builder().setComputationId("c").setProcessFunction(function).build());
                    }
                    @Bean FlowStream<A> bean() { return FlowStreams.typed("bean", A.class); }
                    @Bean @Profile("p") FlowStream<A> profiled() { return FlowStreams.typed("profiled", A.class); }
                }
                """);

        Program program = Facts.read(project.compile(), "app.Main");

        assertThat(Facts.streams(program)).containsExactlyInAnyOrder("listed=A", "bean=A", "profiled=A?");
        assertThat(Facts.computations(program)).containsExactly("c=Fn");
        assertThat(Facts.usages(program, "c")).containsExactly("get injected:Long");
        assertThat(program.plainLauncher().line()).isEqualTo(2);
    }

    @Test
    void scansDependenciesAndKeepsApplicationsApart() {
        TestProject library = new TestProject(root.resolve("library"))
                .source("one/model/Shared.java", "@Entity @FlowMessage(streamIds = \"shared\") class Shared {}")
                .compile();
        TestProject project = new TestProject(root)
                .source(
                        "one/Main.java",
                        "@SpringBootApplication class Main {} @FlowComputation(id = \"c\") class First" + FUNCTION)
                .source(
                        "two/Main.java",
                        "@SpringBootApplication class Main {} @FlowComputation(id = \"c\") class Second" + FUNCTION)
                .compile();

        Program one = Facts.read(project, List.of(library.classes()), StatedRegistrations.NONE, "one.Main");
        Program two = Facts.read(project, List.of(library.classes()), StatedRegistrations.NONE, "two.Main");

        assertThat(Facts.streams(one)).containsExactly("shared=Shared");
        assertThat(Facts.computations(one)).containsExactly("c=First");
        assertThat(two.streams()).isEmpty();
        assertThat(Facts.computations(two)).containsExactly("c=Second");
    }
}
