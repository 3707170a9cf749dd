package io.github.ytflow.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.ytflow.internal.model.type.CanonicalForm;
import io.github.ytflow.internal.model.type.Column;
import io.github.ytflow.internal.model.type.Schema;
import io.github.ytflow.internal.model.type.SchemaReader;
import io.github.ytflow.internal.model.type.SchemaUse;
import io.github.ytflow.internal.model.type.Type;
import io.github.ytflow.internal.model.type.TypeV3Text;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonParser;
import io.github.ytflow.testing.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Any schema is read or has defects, and any type that was read survives both of its text forms. */
public final class TypeTarget {
    private TypeTarget() {}

    static List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (JsonNode example : Shared.json("/cases/type-cases.json")) {
            seeds.add(("<strict=%true>[" + example.get("column").asText() + "]").getBytes(UTF_8));
            seeds.add(example.path("type").asText().getBytes(UTF_8));
        }
        return seeds;
    }

    public static void fuzzerTestOneInput(byte[] input) {
        CanonicalForm.parse(new String(input, UTF_8)).ifPresent(TypeTarget::checkCanonicalForm);
        YsonParser.parse("input", input).document().ifPresent(document -> {
            for (SchemaUse use : SchemaUse.values()) {
                read(document.root(), use).columns().stream()
                        .map(Column::type)
                        .filter(Type::isKnown)
                        .forEach(TypeTarget::checkBothForms);
            }
        });
    }

    private static void checkBothForms(Type type) {
        checkCanonicalForm(type);
        YsonNode written = YsonParser.parse("written", "[{name=c; type_v3=" + TypeV3Text.of(type) + "}]")
                .orThrow()
                .root();
        Fuzz.require(read(written, SchemaUse.KEY).columns().get(0).type().equals(type), "a written type reads back");
    }

    // By text, because an empty variant has one canonical form for its two kinds.
    private static void checkCanonicalForm(Type type) {
        Fuzz.require(
                CanonicalForm.parse(type.toString()).map(Type::toString).equals(Optional.of(type.toString())),
                "a canonical form reads back");
    }

    private static Schema read(YsonNode node, SchemaUse use) {
        return SchemaReader.read(
                node,
                use,
                defect -> Fuzz.require(
                        defect.origin().line() > 0 && defect.message().lines().count() == 1,
                        "a defect has a place and one line"));
    }
}
