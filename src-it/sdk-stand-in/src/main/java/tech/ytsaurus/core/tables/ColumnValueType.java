package tech.ytsaurus.core.tables;

import java.util.HashMap;
import java.util.Map;

/** The type byte of a value on the wire. */
public enum ColumnValueType {
    MIN(0x00),
    THE_BOTTOM(0x01),
    NULL(0x02),
    INT64(0x03),
    UINT64(0x04),
    DOUBLE(0x05),
    BOOLEAN(0x06),
    STRING(0x10),
    ANY(0x11),
    COMPOSITE(0x12),
    MAX(0xef);

    private static final Map<Integer, ColumnValueType> BY_VALUE = new HashMap<>();

    static {
        for (ColumnValueType type : values()) {
            BY_VALUE.put(type.value, type);
        }
    }

    private final int value;

    ColumnValueType(int value) {
        this.value = value;
    }

    public int getValue() {
        return value;
    }

    public static ColumnValueType fromValue(int value) {
        ColumnValueType type = BY_VALUE.get(value);
        if (type == null) {
            throw new IllegalArgumentException("unknown value type " + value);
        }
        return type;
    }
}
