package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.model.spec.KeyExpressionLexer.Kind;
import io.github.ytflow.internal.model.spec.KeyExpressionLexer.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks that operands and operators alternate and that parentheses balance. Precedence matters to no caller. */
final class KeyExpressionParser {
    private static final int DEEPEST_NESTING = 256;
    private static final Set<String> CONSTANTS = Set.of("true", "false", "null");
    private static final Set<String> PREFIXES = Set.of("+", "-", "~");
    private static final Set<String> CONNECTIVES = Set.of("and", "or", "in", "between");
    private static final Set<String> OTHER_KEYWORDS =
            Set.of("as", "case", "cast", "ilike", "is", "like", "not", "regexp", "rlike", "select", "transform");

    private final KeyExpressionLexer lexer;
    private final Set<String> columns = new LinkedHashSet<>();
    private final Set<String> functions = new LinkedHashSet<>();
    private final StringJoiner normalized = new StringJoiner(" ");
    private Token ahead;
    private boolean expectsOperand = true;
    private int depth;

    KeyExpressionParser(String text) {
        lexer = new KeyExpressionLexer(text);
        ahead = lexer.next();
    }

    KeyExpression parse() {
        while (ahead.kind() != Kind.END) {
            KeyExpression refusal = accept(advance());
            if (refusal != null) {
                return refusal;
            }
        }
        if (depth > 0) {
            return new KeyExpression.Malformed("a \"(\" is never closed");
        }
        return expectsOperand
                ? new KeyExpression.Malformed("it ends where a value is expected")
                : new KeyExpression.Parsed(List.copyOf(columns), List.copyOf(functions), normalized.toString());
    }

    private Token advance() {
        Token token = ahead;
        ahead = lexer.next();
        return token;
    }

    private @Nullable KeyExpression accept(Token token) {
        String word = token.kind() == Kind.WORD ? token.text().toLowerCase(Locale.ROOT) : "";
        if (token.kind() == Kind.UNCLOSED) {
            return new KeyExpression.Malformed("a " + token.text() + " is never closed");
        }
        if (token.kind() == Kind.OTHER && token.text().equals(";")) {
            return unexpected(token);
        }
        boolean subscript = token.kind() == Kind.QUOTED_NAME && !expectsOperand;
        if (token.kind() == Kind.OTHER || subscript || OTHER_KEYWORDS.contains(word)) {
            return new KeyExpression.Unsupported("the syntax at " + Phrases.quote(token.text()) + " is not understood");
        }
        if (depth > DEEPEST_NESTING) {
            return new KeyExpression.Unsupported("it is nested deeper than " + DEEPEST_NESTING + " levels");
        }
        return (expectsOperand ? operand(token, word) : operator(token, word)) ? null : unexpected(token);
    }

    private boolean operand(Token token, String word) {
        if (token.kind() == Kind.SYMBOL) {
            depth += token.is("(") ? 1 : 0;
            normalized.add(token.text());
            return token.is("(") || PREFIXES.contains(token.text());
        }
        if (token.kind() == Kind.WORD && ahead.is("(")) {
            functions.add(word);
            normalized.add(word).add(advance().text());
            depth++;
            expectsOperand = !ahead.is(")");
            return true;
        }
        if (token.kind() == Kind.LITERAL) {
            normalized.add(token.text());
        } else if (CONSTANTS.contains(word)) {
            normalized.add(word);
        } else {
            columns.add(token.text());
            normalized.add('[' + token.text() + ']');
        }
        expectsOperand = false;
        return true;
    }

    private boolean operator(Token token, String word) {
        normalized.add(word.isEmpty() ? token.text() : word);
        if (token.is(")")) {
            return depth-- > 0;
        }
        expectsOperand = true;
        if (token.is(",")) {
            return depth > 0;
        }
        return token.kind() == Kind.SYMBOL ? !token.is("(") && !token.is("~") : CONNECTIVES.contains(word);
    }

    private static KeyExpression unexpected(Token token) {
        return new KeyExpression.Malformed(Phrases.quote(token.text()) + " is not expected where it stands");
    }
}
