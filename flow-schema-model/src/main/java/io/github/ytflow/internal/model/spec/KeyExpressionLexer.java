package io.github.ytflow.internal.model.spec;

import java.util.List;
import java.util.function.IntPredicate;

/** Splits a key expression into tokens. */
final class KeyExpressionLexer {
    private static final List<String> SYMBOLS = List.of(
            "<<", ">>", "<=", ">=", "<>", "!=", "||", "(", ")", ",", "+", "-", "*", "/", "%", "&", "|", "~", "<", ">",
            "=");

    enum Kind {
        WORD,
        QUOTED_NAME,
        LITERAL,
        SYMBOL,
        /** A quote or bracket that is never closed. */
        UNCLOSED,
        OTHER,
        END
    }

    record Token(Kind kind, String text) {
        boolean is(String symbol) {
            return kind == Kind.SYMBOL && text.equals(symbol);
        }
    }

    private final String text;
    private int position;

    KeyExpressionLexer(String text) {
        this.text = text;
    }

    Token next() {
        skipWhile(Character::isWhitespace);
        if (position == text.length()) {
            return new Token(Kind.END, "");
        }
        int start = position;
        char first = text.charAt(start);
        if (first == '[' || first == '`') {
            return quoted(first == '[' ? ']' : '`', Kind.QUOTED_NAME);
        }
        if (first == '"' || first == '\'') {
            return quoted(first, Kind.LITERAL);
        }
        if (isWordPart(first)) {
            boolean number = Character.isDigit(first);
            skipWhile(next -> isWordPart(next) || (number && next == '.'));
            return new Token(number ? Kind.LITERAL : Kind.WORD, text.substring(start, position));
        }
        for (String literal : List.of("#", "%true", "%false")) {
            if (take(literal)) {
                return new Token(Kind.LITERAL, literal);
            }
        }
        for (String symbol : SYMBOLS) {
            if (take(symbol)) {
                return new Token(Kind.SYMBOL, symbol);
            }
        }
        position = text.offsetByCodePoints(start, 1);
        return new Token(Kind.OTHER, text.substring(start, position));
    }

    private Token quoted(char closing, Kind kind) {
        int start = position++;
        while (position < text.length() && text.charAt(position) != closing) {
            position += closing != ']' && text.charAt(position) == '\\' ? 2 : 1;
        }
        if (position >= text.length()) {
            position = text.length();
            return new Token(Kind.UNCLOSED, text.substring(start, start + 1));
        }
        String content = text.substring(start + 1, position++);
        return new Token(kind, kind == Kind.LITERAL ? '"' + content + '"' : content);
    }

    private boolean take(String expected) {
        boolean found = text.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    private void skipWhile(IntPredicate test) {
        while (position < text.length() && test.test(text.charAt(position))) {
            position++;
        }
    }

    private static boolean isWordPart(int character) {
        return character == '_' || character == '$' || (character < 128 && Character.isLetterOrDigit(character));
    }
}
