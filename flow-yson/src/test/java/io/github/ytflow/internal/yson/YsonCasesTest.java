package io.github.ytflow.internal.yson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.testing.Shared;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class YsonCasesTest {
    @TestFactory
    Stream<DynamicTest> givesTheStatedResult() {
        return cases().map(
                        example -> DynamicTest.dynamicTest(example.get("name").asText(), () -> check(example)));
    }

    static Stream<JsonNode> cases() {
        return StreamSupport.stream(Shared.json("/cases/yson-cases.json").spliterator(), false);
    }

    static byte[] input(JsonNode example) {
        return example.has("input")
                ? example.get("input").asText().getBytes(UTF_8)
                : Base64.getDecoder().decode(example.get("input_base64").asText());
    }

    private static void check(JsonNode example) {
        ParseResult result = YsonParser.parse("case.yson", input(example));

        String verdict =
                result.error().isPresent() ? "error" : result.warnings().isEmpty() ? "ok" : "warn";
        assertThat(verdict)
                .as("%s", result.problems())
                .isEqualTo(example.get("verdict").asText());
        if (example.has("line")) {
            assertThat(result.problems().get(0).origin())
                    .as("%s", result.problems())
                    .isEqualTo(new Origin(
                            "case.yson",
                            example.get("line").asInt(),
                            example.get("column").asInt()));
        }
        if (example.has("value")) {
            JsonNode expected = example.get("value");
            expected.findParents("double")
                    .forEach(number -> ((ObjectNode) number)
                            .put(
                                    "double",
                                    Double.toString(Double.parseDouble(
                                            number.get("double").asText()))));
            assertThat(json(result.orThrow().root())).isEqualTo(expected);
            assertThat(result.orThrow().print()).isEqualTo(input(example));
        }
    }

    private static JsonNode json(YsonNode node) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        node.attributes().ifPresent(attributes -> fill(json.putObject("attributes"), attributes));
        if (json.path("attributes").isEmpty()) {
            json.remove("attributes");
        }
        if (node instanceof YsonMap map) {
            fill(json.putObject("map"), map);
        } else if (node instanceof YsonList list) {
            ArrayNode items = json.putArray("list");
            list.items().forEach(item -> items.add(json(item)));
        } else if (node instanceof YsonString string) {
            return string.isUtf8()
                    ? json.put("string", string.value())
                    : json.put("bytes", HexFormat.of().formatHex(string.bytes()));
        } else if (node instanceof YsonInteger integer) {
            return integer.unsigned()
                    ? json.put("uint64", Long.toUnsignedString(integer.value()))
                    : json.put("int64", Long.toString(integer.value()));
        } else if (node instanceof YsonDouble number) {
            json.put("double", Double.toString(number.value()));
        } else if (node instanceof YsonBoolean bool) {
            json.put("bool", bool.value());
        } else {
            json.putNull("entity");
        }
        return json;
    }

    private static void fill(ObjectNode json, YsonMap map) {
        map.keys().forEach(key -> json.set(key, json(map.get(key).orElseThrow())));
    }
}
