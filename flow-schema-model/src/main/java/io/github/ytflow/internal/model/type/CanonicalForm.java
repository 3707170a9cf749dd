package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.yson.YsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads back what {@link Type}'s {@code toString} writes, such as {@code optional<list<int64>>}. */
public final class CanonicalForm {
    private final String text;
    private int position;

    private CanonicalForm(String text) {
        this.text = text;
    }

    /** Empty where the text is not a canonical form. */
    public static Optional<Type> parse(String text) {
        CanonicalForm parser = new CanonicalForm(text);
        try {
            Type type = parser.type(0);
            return parser.position == text.length() ? Optional.of(type) : Optional.empty();
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private Type type(int depth) {
        require(depth <= YsonParser.MAX_DEPTH);
        String name = word();
        if (name.equals("decimal")) {
            return new Type.Decimal(integerAfter('('), integerBefore(')'));
        }
        if (!accept('<')) {
            return name.equals("unknown")
                    ? Type.UNKNOWN
                    : TypeNames.v3(name).orElseThrow(IllegalArgumentException::new);
        }
        int inner = depth + 1;
        Type type = switch (name) {
            case "optional" -> new Type.OptionalOf(type(inner));
            case "list" -> new Type.ListOf(type(inner));
            case "dict" -> new Type.DictOf(typeBeforeComma(inner), type(inner));
            case "tagged" -> new Type.Tagged(typeBeforeComma(inner), label());
            case "struct" -> new Type.Struct(parts(() -> member(inner)));
            case "tuple" -> new Type.Tuple(parts(() -> type(inner)));
            case "variant" ->
                atMember()
                        ? new Type.NamedVariant(parts(() -> member(inner)))
                        : new Type.Variant(parts(() -> type(inner)));
            default -> throw new IllegalArgumentException();
        };
        require(accept('>'));
        return type;
    }

    private Type typeBeforeComma(int depth) {
        Type type = type(depth);
        require(accept(','));
        return type;
    }

    private <T> List<T> parts(Supplier<T> part) {
        List<T> parts = new ArrayList<>();
        if (!at('>')) {
            do {
                parts.add(part.get());
            } while (accept(','));
        }
        return List.copyOf(parts);
    }

    private boolean atMember() {
        int start = position;
        word();
        boolean member = at('"') || at(':');
        position = start;
        return member;
    }

    private Type.Member member(int depth) {
        String name = label();
        require(accept(':'));
        return new Type.Member(name, type(depth));
    }

    private String label() {
        if (!accept('"')) {
            String word = word();
            require(!word.isEmpty());
            return word;
        }
        StringBuilder label = new StringBuilder();
        while (!accept('"')) {
            accept('\\');
            require(position < text.length());
            label.append(text.charAt(position++));
        }
        return label.toString();
    }

    private int integerAfter(char opener) {
        require(accept(opener));
        return integerBefore(',');
    }

    private int integerBefore(char closer) {
        String sign = accept('-') ? "-" : "";
        int value = Integer.parseInt(sign + word());
        require(accept(closer));
        return value;
    }

    private String word() {
        int start = position;
        while (at('_')
                || (position < text.length()
                        && text.charAt(position) < 0x80
                        && Character.isLetterOrDigit(text.charAt(position)))) {
            position++;
        }
        return text.substring(start, position);
    }

    private boolean at(char c) {
        return position < text.length() && text.charAt(position) == c;
    }

    private boolean accept(char c) {
        boolean found = at(c);
        if (found) {
            position++;
        }
        return found;
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException();
        }
    }
}
