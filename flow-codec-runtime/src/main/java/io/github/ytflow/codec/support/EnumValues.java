package io.github.ytflow.codec.support;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import tech.ytsaurus.flow.row.codec.CodecRegistry;
import tech.ytsaurus.flow.row.codec.YsonCodec;

/** The bytes of each constant of an enum, worked out once from the enum as it is loaded. */
public final class EnumValues {
    private static final String STRING_VALUE_ENUM = "tech.ytsaurus.core.StringValueEnum";
    private static final byte YSON_STRING = 1;

    private final Object[] constants;
    private final byte[][] encoded;

    /** An open-addressed table from the bytes to the constant's index; -1 marks a free slot. */
    private final int[] slots;

    EnumValues(Class<?> type) {
        constants = type.getEnumConstants();
        encoded = Arrays.stream(constants).map(encoder(type)).toArray(byte[][]::new);
        slots = new int[Integer.highestOneBit(constants.length + 1) * 4];
        Arrays.fill(slots, -1);
        for (int index = 0; index < encoded.length; index++) {
            slots[slot(encoded[index], 0, encoded[index].length)] = index;
        }
    }

    @SuppressWarnings("EnumOrdinal")
    public byte[] bytesOf(Object constant) {
        return encoded[((Enum<?>) constant).ordinal()];
    }

    /** Negative where the bytes are not those that the SDK writes for a constant. */
    public int indexOf(byte[] row, int at, int length) {
        return slots[slot(row, at, length)];
    }

    public Object constant(int index) {
        return constants[index];
    }

    private int slot(byte[] row, int at, int length) {
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + row[at + i];
        }
        int slot = hash & (slots.length - 1);
        while (slots[slot] >= 0
                && !Arrays.equals(encoded[slots[slot]], 0, encoded[slots[slot]].length, row, at, at + length)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** A constant is its name in binary YSON, unless the enum or the project's own YSON codec says otherwise. */
    private static Function<Object, byte[]> encoder(Class<?> type) {
        YsonCodec yson = CodecRegistry.getInstance().getYsonCodec();
        if (Objects.equals(yson, CodecRegistry.DEFAULT.getYsonCodec()) && !hasStringValue(type)) {
            return constant -> ysonString(((Enum<?>) constant).name());
        }
        return constant -> yson.encodeWithSerializer(yson.getOrCreateSerializer(type), constant);
    }

    private static boolean hasStringValue(Class<?> type) {
        return type.getName().equals(STRING_VALUE_ENUM)
                || Arrays.stream(type.getInterfaces()).anyMatch(EnumValues::hasStringValue);
    }

    private static byte[] ysonString(String name) {
        byte[] text = name.getBytes(StandardCharsets.UTF_8);
        byte[] yson = new byte[text.length + Writes.SLACK];
        yson[0] = YSON_STRING;
        int start = Writes.int64(yson, 1, text.length);
        System.arraycopy(text, 0, yson, start, text.length);
        return Arrays.copyOf(yson, start + text.length);
    }
}
