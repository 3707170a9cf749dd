package io.github.ytflow.internal.yson;

/** The classes of bytes that the grammar tells apart. */
final class Alphabet {
    static final int BINARY_STRING = 1;
    static final int BINARY_INT64 = 2;
    static final int BINARY_DOUBLE = 3;
    static final int BINARY_FALSE = 4;
    static final int BINARY_TRUE = 5;
    static final int BINARY_UINT64 = 6;

    private Alphabet() {}

    static boolean isSpace(int b) {
        return b == ' ' || (b >= '\t' && b <= '\r');
    }

    static boolean isDigit(int b) {
        return b >= '0' && b <= '9';
    }

    static boolean startsWord(int b) {
        return (b >= 'a' && b <= 'z') || (b >= 'A' && b <= 'Z') || b == '_';
    }

    static boolean continuesWord(int b) {
        return startsWord(b) || isDigit(b) || b == '.' || b == '-';
    }

    static boolean startsString(int b) {
        return startsWord(b) || b == '"' || b == BINARY_STRING;
    }

    static boolean startsNumber(int b) {
        return isDigit(b) || b == '+' || b == '-' || b == '.';
    }

    static boolean continuesNumber(int b) {
        return startsNumber(b) || b == 'e' || b == 'E' || b == 'u';
    }

    static boolean isBinaryMarker(int b) {
        return b >= BINARY_STRING && b <= BINARY_UINT64;
    }

    static boolean startsScalar(int b) {
        return startsString(b) || startsNumber(b) || isBinaryMarker(b) || b == '%' || b == '#';
    }

    static boolean opens(int b) {
        return b == '{' || b == '[' || b == '<';
    }

    static boolean closes(int b) {
        return b == '}' || b == ']' || b == '>';
    }

    static char closerOf(int opener) {
        return switch (opener) {
            case '{' -> '}';
            case '[' -> ']';
            default -> '>';
        };
    }

    static boolean continuesCodePoint(int b) {
        return (b & 0xC0) == 0x80;
    }
}
