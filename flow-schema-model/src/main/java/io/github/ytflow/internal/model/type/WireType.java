package io.github.ytflow.internal.model.type;

import java.util.Locale;

/** How a value is stored in a row. */
public enum WireType {
    NULL(0x02),
    INT64(0x03),
    UINT64(0x04),
    DOUBLE(0x05),
    BOOLEAN(0x06),
    STRING(0x10),
    ANY(0x11),
    COMPOSITE(0x12);

    private final int typeByte;

    WireType(int typeByte) {
        this.typeByte = typeByte;
    }

    public int typeByte() {
        return typeByte;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
