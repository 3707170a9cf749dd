package io.github.ytflow.internal.model.type;

import java.util.Locale;

/** The types without parameters. */
public enum SimpleType implements Type {
    INT8(WireType.INT64),
    INT16(WireType.INT64),
    INT32(WireType.INT64),
    INT64(WireType.INT64),
    INTERVAL(WireType.INT64),
    DATE32(WireType.INT64),
    DATETIME64(WireType.INT64),
    TIMESTAMP64(WireType.INT64),
    INTERVAL64(WireType.INT64),
    UINT8(WireType.UINT64),
    UINT16(WireType.UINT64),
    UINT32(WireType.UINT64),
    UINT64(WireType.UINT64),
    DATE(WireType.UINT64),
    DATETIME(WireType.UINT64),
    TIMESTAMP(WireType.UINT64),
    FLOAT(WireType.DOUBLE),
    DOUBLE(WireType.DOUBLE),
    BOOL(WireType.BOOLEAN),
    STRING(WireType.STRING),
    UTF8(WireType.STRING),
    JSON(WireType.STRING),
    UUID(WireType.STRING),
    TZ_DATE(WireType.STRING),
    TZ_DATETIME(WireType.STRING),
    TZ_TIMESTAMP(WireType.STRING),
    TZ_DATE32(WireType.STRING),
    TZ_DATETIME64(WireType.STRING),
    TZ_TIMESTAMP64(WireType.STRING),
    YSON(WireType.ANY),
    NULL(WireType.NULL),
    VOID(WireType.NULL);

    private final WireType wireType;

    SimpleType(WireType wireType) {
        this.wireType = wireType;
    }

    @Override
    public WireType wireType() {
        return wireType;
    }

    /** Whether both are numbers of one kind, and this one has more bits. Each kind is declared narrowest first. */
    public boolean isWiderThan(Type other) {
        return switch (this) {
            case INT16, INT32, INT64, UINT16, UINT32, UINT64, DOUBLE ->
                other instanceof SimpleType narrow && narrow.wireType == wireType && narrow.compareTo(this) < 0;
            default -> false;
        };
    }

    /** The name under the legacy key {@code type}. */
    public String legacyName() {
        return switch (this) {
            case BOOL -> "boolean";
            case YSON -> "any";
            default -> toString();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
