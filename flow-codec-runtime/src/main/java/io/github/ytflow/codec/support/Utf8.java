package io.github.ytflow.codec.support;

/** Gives the bytes of {@code String.getBytes(UTF_8)} without its array. */
@SuppressWarnings(
        "deprecation") // The old getBytes copies low bytes straight into an array, which is right for Latin-1.
public final class Utf8 {
    private static final int LONG_TEXT = 128;
    private static final int SCRATCH_BYTES = 2048;
    private static final ThreadLocal<byte[]> SCRATCH = ThreadLocal.withInitial(() -> new byte[SCRATCH_BYTES]);

    private Utf8() {}

    /** The encoded length, negated unless the text is ASCII. */
    public static int measure(String text) {
        boolean ascii = text.length() < LONG_TEXT ? isAscii(text) : isLatin1(text) && isLatin1Ascii(text);
        return ascii ? text.length() : -encodedLength(text);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** The JIT compiler drops this loop for a string that is stored in one byte a character. */
    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xff) {
                return false;
            }
        }
        return true;
    }

    /** A bulk copy and a test of whole words take a fraction of the time of a test of each character. */
    private static boolean isLatin1Ascii(String text) {
        byte[] scratch = SCRATCH.get();
        long seen = 0;
        for (int from = 0; from < text.length(); from += SCRATCH_BYTES) {
            int count = Math.min(SCRATCH_BYTES, text.length() - from);
            // Clears what an earlier text left in the last word.
            Words.set(scratch, (count - 1) & -Long.BYTES, 0);
            text.getBytes(from, from + count, scratch, 0);
            for (int i = 0; i < count; i += Long.BYTES) {
                seen |= Words.get(scratch, i);
            }
        }
        return (seen & Words.HIGH_BITS) == 0;
    }

    private static int encodedLength(String text) {
        long length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x800) {
                length += c < 0x80 ? 1 : 2;
            } else if (!Character.isSurrogate(c)) {
                length += 3;
            } else {
                // Of a pair, the first half counts three bytes and the second one.
                length += startsPair(text, i) ? 3 : 1;
            }
        }
        return Math.toIntExact(length);
    }

    static int write(byte[] row, int at, String text, int measure) {
        if (measure < 0) {
            return encode(row, at, text);
        }
        text.getBytes(0, measure, row, at);
        return at + measure;
    }

    private static int encode(byte[] row, int at, String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80) {
                row[at++] = (byte) c;
            } else if (c < 0x800) {
                row[at++] = (byte) (0xc0 | c >> 6);
                row[at++] = continuation(c);
            } else if (!Character.isSurrogate(c)) {
                row[at++] = (byte) (0xe0 | c >> 12);
                row[at++] = continuation(c >> 6);
                row[at++] = continuation(c);
            } else if (startsPair(text, i)) {
                int codePoint = Character.toCodePoint(c, text.charAt(++i));
                row[at++] = (byte) (0xf0 | codePoint >> 18);
                row[at++] = continuation(codePoint >> 12);
                row[at++] = continuation(codePoint >> 6);
                row[at++] = continuation(codePoint);
            } else {
                row[at++] = '?';
            }
        }
        return at;
    }

    private static boolean startsPair(String text, int i) {
        return i + 1 < text.length() && Character.isSurrogatePair(text.charAt(i), text.charAt(i + 1));
    }

    private static byte continuation(int bits) {
        return (byte) (0x80 | (bits & 0x3f));
    }
}
