package io.github.ytflow.internal.model.spec;

import java.util.List;

/** The {@code expression} of a key column, written in the YT query language. */
public sealed interface KeyExpression {

    static KeyExpression parse(String text) {
        return new KeyExpressionParser(text).parse();
    }

    /** A form in which spacing, the quoting of names and the case of functions do not count. */
    static String normalize(String text) {
        return parse(text) instanceof Parsed parsed ? parsed.normalized() : text.strip();
    }

    /** {@code columns} and {@code functions} hold each name once, in order; functions are in lower case. */
    record Parsed(List<String> columns, List<String> functions, String normalized) implements KeyExpression {}

    /** Text that no query parser takes. */
    record Malformed(String why) implements KeyExpression {}

    /** Text outside the part of the language that is understood here; it may well be valid. */
    record Unsupported(String why) implements KeyExpression {}
}
