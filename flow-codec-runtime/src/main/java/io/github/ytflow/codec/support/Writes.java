package io.github.ytflow.codec.support;

/**
 * Writes values into a work array. Each write returns the next position, and may leave up to {@link #SLACK} stray
 * bytes after it.
 */
public final class Writes {
    static final int SLACK = 2 * Long.BYTES;

    private static final int MAX_VALUE_BYTES = 16 << 20;

    private Writes() {}

    /** The most bytes that a value takes, besides its length. */
    public static long bound(String value) {
        return 3L * value.length();
    }

    public static long bound(byte[] value) {
        return value.length;
    }

    /** A header of two bytes, the first one lowest. */
    public static int twoBytes(byte[] row, int at, int bytes) {
        Words.setTwo(row, at, bytes);
        return at + 2;
    }

    public static int threeBytes(byte[] row, int at, int bytes) {
        Words.set(row, at, bytes);
        return at + 3;
    }

    public static int int64(byte[] row, int at, long value) {
        return uint64(row, at, value << 1 ^ value >> 63);
    }

    /** Spreads the seven-bit groups in three steps, with no branch that depends on how many there are. */
    public static int uint64(byte[] row, int at, long value) {
        int size = varintSize(value);
        if (size > Long.BYTES) {
            return varintByBytes(row, at, value);
        }
        long word = (value & 0x000000000fffffffL) | (value >>> 28) << 32;
        word = (word & 0x00003fff00003fffL) | (word & 0x0fffc0000fffc000L) << 2;
        word = (word & 0x007f007f007f007fL) | (word & 0x3f803f803f803f80L) << 1;
        Words.set(row, at, word | (Words.HIGH_BITS >>> Byte.SIZE) >>> (Long.SIZE - size * Byte.SIZE));
        return at + size;
    }

    public static int float64(byte[] row, int at, double value) {
        Words.set(row, at, Double.doubleToRawLongBits(value));
        return at + Long.BYTES;
    }

    public static int flag(byte[] row, int at, boolean value) {
        row[at] = (byte) (value ? 1 : 0);
        return at + 1;
    }

    public static int bytes(byte[] row, int at, byte[] value) {
        int start = length(row, at, value.length);
        System.arraycopy(value, 0, row, start, value.length);
        return start + value.length;
    }

    public static int string(byte[] row, int at, String value) {
        int start = length(row, at, value.length());
        return Utf8.copyIfAscii(row, start, value) ? start + value.length() : widerString(row, at, start, value);
    }

    /** The length is known only afterwards, and may need more room than the count of characters did. */
    private static int widerString(byte[] row, int at, int start, String value) {
        int length = Utf8.encode(row, start, value) - start;
        int needed = at + varintSize(length);
        if (needed != start) {
            System.arraycopy(row, start, row, needed, length);
        }
        return length(row, at, length) + length;
    }

    private static int length(byte[] row, int at, int length) {
        if (length < 0x80) {
            row[at] = (byte) length;
            return at + 1;
        }
        if (length > MAX_VALUE_BYTES) {
            throw new IllegalArgumentException("value too long");
        }
        return varintByBytes(row, at, length);
    }

    /** The number of significant bits divided by seven, rounded up; nine sixty-fourths is close enough. */
    private static int varintSize(long value) {
        return (640 - 9 * Long.numberOfLeadingZeros(value)) >>> 6;
    }

    private static int varintByBytes(byte[] row, int at, long value) {
        while (value >>> 7 != 0) {
            row[at++] = (byte) (value | 0x80);
            value >>>= 7;
        }
        row[at] = (byte) value;
        return at + 1;
    }
}
