package io.github.ytflow.codec.support;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/**
 * Reads values. The position stays in a local of the generated code, so there is no cursor to allocate. Numbers may
 * be read past the row's limit, which the caller checks once at the end; a length is checked before it is used.
 */
public final class Reads {
    private Reads() {}

    /** The two bytes of a header, the first one lowest. */
    public static int twoBytes(byte[] row, int at) {
        return Words.getTwo(row, at);
    }

    public static int threeBytes(byte[] row, int at) {
        return twoBytes(row, at) | (row[at + 2] & 0xff) << 16;
    }

    /** Skips the version and the column count, which the SDK ignores. Negative for an unusual start. */
    public static int firstColumn(byte[] row, int at) {
        if (row[at] != 0) {
            return -1;
        }
        if (row[at + 1] >= 0) {
            return at + 2;
        }
        return row[at + 2] >= 0 ? at + 3 : -1;
    }

    /** The next eight bytes, with zeros past the end of the array. */
    public static long word(byte[] row, int at) {
        int last = row.length - Long.BYTES;
        if (at <= last) {
            return Words.get(row, at);
        }
        return last >= 0 ? Words.get(row, last) >>> ((at - last) * Byte.SIZE) : shortWord(row, at);
    }

    private static long shortWord(byte[] row, int at) {
        long word = 0;
        for (int i = row.length - 1; i >= at; i--) {
            word = word << Byte.SIZE | (row[i] & 0xff);
        }
        return word;
    }

    /** Where the varint that starts with {@code word} ends. */
    public static int varintEnd(long word, byte[] row, int at) {
        long lastBytes = ~word & Words.HIGH_BITS;
        if (lastBytes != 0) {
            return at + 1 + (Long.numberOfTrailingZeros(lastBytes) >>> 3);
        }
        return at + (row[at + 8] >= 0 ? 9 : 10);
    }

    /** Packs the seven-bit groups in three steps, with no branch that depends on how many there are. */
    public static long uint64(long word, byte[] row, int at) {
        long lastBytes = ~word & Words.HIGH_BITS;
        long bits = word & (lastBytes ^ (lastBytes - 1));
        bits = (bits & 0x007f007f007f007fL) | (bits & 0x7f007f007f007f00L) >>> 1;
        bits = (bits & 0x00003fff00003fffL) | (bits & 0x3fff00003fff0000L) >>> 2;
        bits = (bits & 0x000000000fffffffL) | (bits >>> 32) << 28;
        return lastBytes != 0 ? bits : bits | topByte(row, at + 8);
    }

    private static long topByte(byte[] row, int at) {
        // Versions of protobuf disagree on any other tenth byte.
        if (row[at] < 0 && row[at + 1] != 1) {
            throw new IllegalArgumentException("overlong varint");
        }
        return (long) row[at] << 56;
    }

    public static long int64(long word, byte[] row, int at) {
        long zigzag = uint64(word, row, at);
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    public static double float64(byte[] row, int at) {
        return Double.longBitsToDouble(Words.get(row, at));
    }

    /** 0 or 1 as the SDK writes them; negative for the start of a longer varint. */
    public static int flag(byte[] row, int at) {
        return Math.min(row[at], 1);
    }

    /** Where the bytes begin whose length stands at {@code at}. */
    public static int valueStart(byte[] row, int at) {
        return row[at] >= 0 ? at + 1 : varintEnd(word(row, at), row, at);
    }

    /** The length that stands at {@code at}, once it is known to lie within the row. */
    public static int length(byte[] row, int at, int valueStart, int limit) {
        int length = row[at] >= 0 ? row[at] : Math.toIntExact(uint64(word(row, at), row, at));
        Objects.checkFromIndexSize(valueStart, length, limit);
        return length;
    }

    public static String string(byte[] row, int at, int length) {
        return new String(row, at, length, StandardCharsets.UTF_8);
    }

    public static byte[] bytes(byte[] row, int at, int length) {
        return Arrays.copyOfRange(row, at, at + length);
    }
}
