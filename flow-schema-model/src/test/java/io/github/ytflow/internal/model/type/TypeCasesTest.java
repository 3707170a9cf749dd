package io.github.ytflow.internal.model.type;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.ytflow.internal.model.type.SchemaDefect.Kind;
import io.github.ytflow.testing.Shared;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TypeCasesTest {
    @TestFactory
    Stream<DynamicTest> givesTheStatedResult() {
        return cases().map(
                        example -> DynamicTest.dynamicTest(example.get("name").asText(), () -> check(example)));
    }

    static Stream<JsonNode> cases() {
        return StreamSupport.stream(Shared.json("/cases/type-cases.json").spliterator(), false);
    }

    private static void check(JsonNode example) {
        ReadSchema read = ReadSchema.of("[" + example.get("column").asText() + "]", SchemaUse.STREAM);

        String verdict = example.get("verdict").asText();
        assertThat(read.defects()).hasSize(verdict.equals("ok") ? 0 : 1);
        assertThat(read.defects()).allMatch(defect -> (defect.kind() == Kind.IGNORED_KEY) == verdict.equals("warn"));
        if (example.has("type")) {
            assertThat(read.type()).hasToString(example.get("type").asText());
            assertThat(CanonicalForm.parse(example.get("type").asText())).contains(read.type());
        }
    }
}
