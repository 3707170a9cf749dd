package io.github.ytflow.internal.model.entity;

import io.github.ytflow.internal.model.type.SimpleType;
import io.github.ytflow.internal.model.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The values of an integer field or column.
 *
 * @param bits those that the largest value needs, without the sign
 */
public record IntegerRange(int bits, boolean isSigned) {
    /** Null for a type that is not stored as an integer. */
    public static @Nullable IntegerRange of(Type type) {
        if (!(type.core() instanceof SimpleType simple)) {
            return null;
        }
        return switch (simple) {
            case INT8 -> new IntegerRange(7, true);
            case INT16 -> new IntegerRange(15, true);
            case INT32, DATE32 -> new IntegerRange(31, true);
            case INT64, INTERVAL, DATETIME64, TIMESTAMP64, INTERVAL64 -> new IntegerRange(63, true);
            case UINT8 -> new IntegerRange(8, false);
            case UINT16, DATE -> new IntegerRange(16, false);
            case UINT32, DATETIME -> new IntegerRange(32, false);
            case TIMESTAMP -> new IntegerRange(52, false);
            case UINT64 -> new IntegerRange(64, false);
            default -> null;
        };
    }

    /** For {@code BYTE}, {@code SHORT}, {@code INT} or {@code LONG}. */
    public static IntegerRange of(FieldKind kind) {
        int size = switch (kind) {
            case BYTE -> Byte.SIZE;
            case SHORT -> Short.SIZE;
            case INT -> Integer.SIZE;
            default -> Long.SIZE;
        };
        return new IntegerRange(size - 1, true);
    }

    public boolean holds(IntegerRange other) {
        return bits >= other.bits && (isSigned || !other.isSigned);
    }
}
