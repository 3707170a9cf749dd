package io.github.ytflow.codec.support;

/** Writes the bytes of {@code String.getBytes(UTF_8)} without its array. */
final class Utf8 {
    private Utf8() {}

    /** A bulk copy and a test of whole words take a fraction of the time of a test of each character. */
    @SuppressWarnings("deprecation") // The old getBytes copies low bytes straight into an array, right for Latin-1.
    static boolean copyIfAscii(byte[] row, int at, String text) {
        if (!isLatin1(text)) {
            return false;
        }
        int end = at + text.length();
        Words.set(row, end, 0);
        text.getBytes(0, text.length(), row, at);
        long seen = 0;
        for (int i = at; i < end; i += Long.BYTES) {
            seen |= Words.get(row, i);
        }
        return (seen & Words.HIGH_BITS) == 0;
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

    static int encode(byte[] row, int at, String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80) {
                row[at++] = (byte) c;
            } else if (c < 0x800) {
                Words.setTwo(row, at, 0xc0 | c >> 6 | continuation(c) << 8);
                at += 2;
            } else if (!Character.isSurrogate(c)) {
                Words.set(row, at, 0xe0 | c >> 12 | continuation(c >> 6) << 8 | continuation(c) << 16);
                at += 3;
            } else {
                at = surrogate(row, at, text, i);
            }
        }
        return at;
    }

    /** The first half of a pair writes all four bytes, and a half on its own becomes a question mark. */
    private static int surrogate(byte[] row, int at, String text, int i) {
        int point = text.codePointAt(i);
        if (Character.isSupplementaryCodePoint(point)) {
            Words.set(
                    row,
                    at,
                    0xf0
                            | point >> 18
                            | continuation(point >> 12) << 8
                            | continuation(point >> 6) << 16
                            | continuation(point) << 24);
            return at + 4;
        }
        if (i > 0 && Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i))) {
            return at;
        }
        row[at] = '?';
        return at + 1;
    }

    private static int continuation(int bits) {
        return 0x80 | (bits & 0x3f);
    }
}
