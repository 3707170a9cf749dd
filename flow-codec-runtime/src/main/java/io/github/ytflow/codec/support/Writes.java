package io.github.ytflow.codec.support;

/**
 * Measures values, and writes them into an array of exactly the row's size. Each write returns the next position,
 * and may leave stray bytes after it, so a row is written from its start to its end.
 */
public final class Writes {
    private static final int MAX_VALUE_BYTES = 16 << 20;

    private Writes() {}

    /** A header of two bytes, the first one lowest. */
    public static int twoBytes(byte[] row, int at, int bytes) {
        Words.setTwo(row, at, bytes);
        return at + 2;
    }

    public static int threeBytes(byte[] row, int at, int bytes) {
        row[at + 2] = (byte) (bytes >>> 16);
        return twoBytes(row, at, bytes) + 1;
    }

    public static int int64Size(long value) {
        return uint64Size(zigzag(value));
    }

    public static int int64(byte[] row, int at, long value) {
        return uint64(row, at, zigzag(value));
    }

    private static long zigzag(long value) {
        return value << 1 ^ value >> 63;
    }

    /** The number of significant bits divided by seven, rounded up; nine sixty-fourths is close enough. */
    public static int uint64Size(long value) {
        return (640 - 9 * Long.numberOfLeadingZeros(value)) >>> 6;
    }

    /** Spreads the seven-bit groups in three steps, with no branch that depends on how many there are. */
    public static int uint64(byte[] row, int at, long value) {
        int size = uint64Size(value);
        if (size > Long.BYTES || at > row.length - Long.BYTES) {
            return varintByBytes(row, at, value);
        }
        long word = (value & 0x000000000fffffffL) | (value >>> 28) << 32;
        word = (word & 0x00003fff00003fffL) | (word & 0x0fffc0000fffc000L) << 2;
        word = (word & 0x007f007f007f007fL) | (word & 0x3f803f803f803f80L) << 1;
        Words.set(row, at, word | (Words.HIGH_BITS >>> Byte.SIZE) >>> (Long.SIZE - size * Byte.SIZE));
        return at + size;
    }

    private static int varintByBytes(byte[] row, int at, long value) {
        while (value >>> 7 != 0) {
            row[at++] = (byte) (value | 0x80);
            value >>>= 7;
        }
        row[at] = (byte) value;
        return at + 1;
    }

    public static int float64(byte[] row, int at, double value) {
        Words.set(row, at, Double.doubleToRawLongBits(value));
        return at + Long.BYTES;
    }

    public static int flag(byte[] row, int at, boolean value) {
        row[at] = (byte) (value ? 1 : 0);
        return at + 1;
    }

    public static int bytesSize(byte[] value) {
        return sizeWithLength(value.length);
    }

    public static int bytes(byte[] row, int at, byte[] value) {
        int start = varintByBytes(row, at, value.length);
        System.arraycopy(value, 0, row, start, value.length);
        return start + value.length;
    }

    /** {@code measure} is the result of {@link Utf8#measure}. */
    public static int stringSize(int measure) {
        return sizeWithLength(Math.abs(measure));
    }

    public static int string(byte[] row, int at, String value, int measure) {
        return Utf8.write(row, varintByBytes(row, at, Math.abs(measure)), value, measure);
    }

    private static int sizeWithLength(int length) {
        if (length > MAX_VALUE_BYTES) {
            throw new IllegalArgumentException("value too long");
        }
        return uint64Size(length) + length;
    }
}
