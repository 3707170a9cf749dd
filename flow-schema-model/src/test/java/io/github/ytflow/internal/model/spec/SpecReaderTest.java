package io.github.ytflow.internal.model.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.internal.base.Name;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecReaderTest {
    private static final String TRANSFORM =
            "computation_class_name = \"NYT::NFlow::NCompanion::TTransformCompanionComputation\";";

    private static PipelineSpec read(String text, String... overlays) {
        return SpecReader.read(
                new SpecText(Path.of("pipeline.yson"), text.getBytes(UTF_8)),
                Arrays.stream(overlays)
                        .map(overlay -> new SpecText(Path.of("overlay.yson"), overlay.getBytes(UTF_8)))
                        .toList());
    }

    private static PipelineSpec withComputation(String body) {
        return read("{spec = {computations = {c = {" + TRANSFORM + "\n" + body + "}}}}");
    }

    private static ComputationSpec computation(String body) {
        return withComputation(body).computations().get("c");
    }

    @Test
    void fillsInDefaultDependenciesWithoutVisitors() {
        ComputationSpec computation = computation("""
                input_stream_ids = [a; b; a]; output_stream_ids = [x; y];
                timer_streams = {t = {}}; key_visitor_streams = {v = {}};
                streams_dependency = {y = [b]};""");

        assertThat(computation.dependencies())
                .isEqualTo(Map.of("t", List.of("a", "b"), "x", List.of("a", "b", "t"), "y", List.of("b")));
        assertThat(computation.inputs().get(1).origin().line()).isEqualTo(2);
        assertThat(computation.kind()).isEqualTo(ComputationKind.TRANSFORM);
    }

    @Test
    void findsTheJavaManagerThroughAnAlias() {
        PipelineSpec spec = read("{spec = {computations = {c = {" + TRANSFORM + """
                required_resource_ids = {jvm = {alias = CompanionManager}}}};
                resources = {jvm = {resource_class_name = "NYT::NFlow::NCompanion::TJavaCompanionManager";
                    parameters = {main_class = "demo.Main"}}}}}""");

        assertThat(spec.runsInJava(spec.computations().get("c"))).isTrue();
        assertThat(Name.texts(spec.mainClasses())).containsExactly("demo.Main");
        assertThat(spec.defects()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "//home/t"                       | ''    | //home/t
            "<cluster=a>//home/t"            | a     | //home/t
            "<x=1; cluster = \\"a\\">//home/t" | a   | //home/t
            <cluster=a>"//home/t"            | a     | //home/t
            "a://home/t"                     | a     | //home/t
            "<cluster={{C}}>{{P}}/t"         | {{C}} | {{P}}/t
            "<login>/t"                      | ''    | <login>/t
            """)
    void splitsTheClusterOffAPath(String written, String cluster, String path) {
        TablePath table = computation("external_state_managers = {\"/s\" = {parameters = {path = " + written + "}}}")
                .managers()
                .get(0)
                .path();

        assertThat(List.of(table.cluster(), table.path())).containsExactly(cluster, path);
    }

    @Test
    void anOverlayKeepsItsOwnOrigins() {
        PipelineSpec spec = read(
                "{spec = {computations = {c = {" + TRANSFORM + "}}}}",
                "{spec = {computations = {c = {input_stream_ids = [b]}}}}");

        assertThat(spec.computations().get("c").inputs()).singleElement().satisfies(input -> {
            assertThat(input.text()).isEqualTo("b");
            assertThat(input.origin().file()).endsWith("overlay.yson");
        });
    }

    @Test
    void aSyntaxErrorInAnOverlayLeavesTheSpecUnparsed() {
        PipelineSpec spec = read("{spec = {}}", "{spec = ");

        assertThat(spec.parsed()).isFalse();
        assertThat(spec.defects()).extracting(SpecDefect::kind).containsExactly(SpecDefect.Kind.SYNTAX);
    }

    @Test
    void aMisspeltKeyIsIgnoredUntilCorrected() {
        PipelineSpec spec = withComputation("input_streams_ids = [a]");
        MisspeltKey misspelt = spec.misspeltKeys().get(0);

        assertThat(spec.computations().get("c").inputs()).isEmpty();
        assertThat(spec.defects()).extracting(SpecDefect::subject).contains("spec/computations/c/input_streams_ids");
        assertThat(Name.texts(misspelt.corrected().get().computations().get("c").inputs()))
                .containsExactly("a");
    }

    @Test
    void aValueOfTheWrongShapeIsNamedWithItsOwners() {
        PipelineSpec spec = withComputation("sinks = {q = {parameters = []}}");

        assertThat(spec.computations().get("c").intact()).isFalse();
        assertThat(spec.defects())
                .extracting(SpecDefect::message)
                .containsExactly("\"parameters\" of sink \"q\" of computation \"c\" must be a map, but holds a list");
    }
}
