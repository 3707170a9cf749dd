package io.github.ytflow.internal.model.entity;

import io.github.ytflow.internal.model.type.SimpleType;
import io.github.ytflow.internal.model.type.WireType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@code columnDefinition} means on a field of some kind. */
final class ColumnDefinitions {
    private ColumnDefinitions() {}

    /** The simple Type V3 type of exactly that name. */
    static @Nullable SimpleType named(String definition) {
        for (SimpleType type : SimpleType.values()) {
            if (type.toString().equals(definition)) {
                return type;
            }
        }
        return null;
    }

    /** The definitions that the SDK's source accepts. */
    static List<SimpleType> listedFor(FieldKind kind) {
        return switch (kind) {
            case LONG -> List.of(SimpleType.UINT8, SimpleType.UINT16, SimpleType.UINT32, SimpleType.UINT64);
            case BYTE -> List.of(SimpleType.INT16, SimpleType.INT32, SimpleType.INT64);
            case SHORT -> List.of(SimpleType.INT32, SimpleType.INT64);
            case INT, INSTANT -> List.of(SimpleType.INT64);
            case STRING, ENUM -> List.of(SimpleType.STRING);
            default -> List.of();
        };
    }

    /** Whether the SDK lists the type for such a field, or the field can hold the type's values. */
    static boolean suits(SimpleType type, FieldKind kind) {
        if (listedFor(kind).contains(type)) {
            return true;
        }
        return switch (kind) {
            case BYTE, SHORT, INT, LONG -> {
                IntegerRange range = IntegerRange.of(type);
                yield range != null
                        && (kind == FieldKind.LONG || IntegerRange.of(kind).holds(range));
            }
            case DOUBLE, FLOAT -> type.wireType() == WireType.DOUBLE;
            case BOOLEAN -> type == SimpleType.BOOL;
            case STRING, ENUM -> type == SimpleType.UTF8 || type == SimpleType.JSON;
            case BYTES -> type.wireType() == WireType.STRING || type == SimpleType.YSON;
            case PROTOBUF -> type == SimpleType.STRING;
            case INSTANT -> type == SimpleType.TIMESTAMP;
            case YSON_NODE, LIST, MAP, ENTITY, OTHER_YSON -> type == SimpleType.YSON;
            case UNSUPPORTED -> false;
        };
    }
}
