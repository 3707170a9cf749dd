package io.github.ytflow.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.ytflow.internal.yson.Overlay;
import io.github.ytflow.internal.yson.ParseResult;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonParser;
import io.github.ytflow.internal.yson.YsonProblem;
import io.github.ytflow.internal.yson.YsonText;
import io.github.ytflow.testing.Shared;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Any bytes give a document or a message, and a document's value survives being written and merged. */
public final class YsonTarget {
    private YsonTarget() {}

    static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (JsonNode example : Shared.json("/cases/yson-cases.json")) {
            seeds.add(
                    example.has("input")
                            ? example.get("input").asText().getBytes(UTF_8)
                            : Base64.getDecoder()
                                    .decode(example.get("input_base64").asText()));
        }
        return seeds;
    }

    public static void fuzzerTestOneInput(byte[] input) {
        ParseResult result = YsonParser.parse("input", input);
        for (YsonProblem problem : result.problems()) {
            Fuzz.require(problem.origin().line() > 0, "a problem has a place");
            Fuzz.require(
                    problem.message().lines().count() == 1 && !problem.fix().isEmpty(),
                    "a problem has one line and a fix");
        }
        result.document().ifPresent(document -> {
            Fuzz.require(Arrays.equals(document.print(), input), "printing gives the input");
            String value = YsonText.of(document.root());
            YsonNode again = YsonParser.parse("written", value).orThrow().root();
            Fuzz.require(YsonText.of(again).equals(value), "a written value reads back");
            YsonParser.parse("merged", YsonText.of(Overlay.merge(document.root(), again)))
                    .orThrow();
        });
    }
}
