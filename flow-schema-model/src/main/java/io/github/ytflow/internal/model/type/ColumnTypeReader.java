package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.model.type.SchemaDefect.Kind;
import io.github.ytflow.internal.yson.YsonMap;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonString;
import io.github.ytflow.internal.yson.YsonText;
import java.util.Optional;

/** Gives a column's type from its {@code type_v3}, or from the legacy {@code type} and {@code required}. */
final class ColumnTypeReader {
    private final Keys keys;
    private final String column;
    private final Defects defects;
    private final TypeReader typeV3;

    ColumnTypeReader(Keys keys, String column, boolean limited, Defects defects) {
        this.keys = keys;
        this.column = column;
        this.defects = defects;
        this.typeV3 = new TypeReader(column, limited, defects);
    }

    Type read() {
        return keys.optional("type_v3")
                .map(this::modern)
                .or(() -> keys.required("type", Kind.INVALID_TYPE, "int64, string or another type")
                        .map(this::legacy))
                .orElse(Type.UNKNOWN);
    }

    int complexity() {
        return Math.max(1, typeV3.complexity());
    }

    private Type legacy(YsonNode node) {
        Optional<SimpleType> simple = legacyName(node);
        Optional<YsonNode> flag = keys.optional("required");
        Optional<Boolean> required = flag.isEmpty() ? Optional.of(false) : defects.bool(flag.get(), column, "required");
        if (simple.isEmpty() || required.isEmpty()) {
            return Type.UNKNOWN;
        }
        SimpleType type = simple.get();
        if (!required.get()) {
            return type.isNullable() ? type : new Type.OptionalOf(type);
        }
        if (type.isNullable() || type == SimpleType.YSON) {
            return refuse(
                    flag.orElseThrow(), "of type " + type.legacyName() + " cannot be required", "remove required");
        }
        return type;
    }

    private Optional<SimpleType> legacyName(YsonNode node) {
        Optional<SimpleType> type = node.asString()
                .flatMap(TypeNames::legacy)
                .or(() -> node.asLong().flatMap(TypeNames::legacy));
        if (type.isPresent() || Defects.isPlaceholder(node)) {
            return type;
        }
        if (node instanceof YsonString name) {
            unknownName(name);
        } else {
            refuse(
                    node,
                    "has " + node.describe() + " as its type, which takes a simple name only",
                    node instanceof YsonMap
                            ? "rename the key type to type_v3, and remove required"
                            : "write a name such as int64");
        }
        return Optional.empty();
    }

    private void unknownName(YsonString name) {
        String shown = YsonText.excerpt(name.value());
        Optional<String> mapForm = TypeNames.mapForm(name.value());
        if (mapForm.isPresent()) {
            refuse(
                    name,
                    "has the type " + shown + ", which only type_v3 can express",
                    "write type_v3 = " + mapForm.get());
            return;
        }
        Optional<String> meant = TypeNames.meant(name.value()).map(SimpleType::legacyName);
        refuse(
                name,
                "has the unknown type " + shown
                        + meant.map(text -> "; did you mean " + Phrases.quote(text) + "?")
                                .orElse(""),
                meant.map(text -> "write type = " + text)
                        .orElse("write a type such as int64, double, boolean, string, utf8 or any"));
    }

    private Type modern(YsonNode node) {
        Type type = typeV3.read(node);
        if (!type.isNullable() && type.core() == SimpleType.YSON) {
            return refuse(
                    node, "of type yson cannot be required", "write type_v3 = {type_name = optional; item = yson}");
        }
        keys.optional("type")
                .ifPresent(legacy -> legacyName(legacy)
                        .filter(given -> type.isKnown() && given != legacyEquivalent(type))
                        .ifPresent(given -> conflict(
                                legacy,
                                "type",
                                given.legacyName(),
                                type,
                                legacyEquivalent(type).legacyName())));
        keys.optional("required")
                .ifPresent(flag -> defects.bool(flag, column, "required")
                        .filter(given -> type.isKnown() && given == type.isNullable())
                        .ifPresent(given -> conflict(flag, "required", "%" + given, type, "%" + !given)));
        return type;
    }

    private static SimpleType legacyEquivalent(Type type) {
        if (type.wireType() == WireType.COMPOSITE) {
            return SimpleType.YSON;
        }
        return type.core() instanceof SimpleType simple ? simple : SimpleType.STRING;
    }

    private void conflict(YsonNode at, String key, String given, Type type, String agreeing) {
        refuse(
                at,
                "has " + key + " = " + given + ", which contradicts its type_v3 " + type,
                "remove " + key + ", or write " + key + " = " + agreeing + ", or change type_v3");
    }

    private Type refuse(YsonNode at, String predicate, String fix) {
        defects.add(Kind.INVALID_TYPE, at, column + " " + predicate, fix);
        return Type.UNKNOWN;
    }
}
