package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.Related;
import io.github.ytflow.internal.yson.YsonProblem.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Words the warnings of one file. Past a limit they are only counted, and the last of their kind says so. */
final class Warnings {
    static final int MOST_OF_A_KIND = 100;

    private final List<YsonProblem> listed = new ArrayList<>();
    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);

    void duplicateKey(Span earlier, Span later) {
        add(
                Kind.DUPLICATE_KEY,
                () -> new YsonProblem(
                        Kind.DUPLICATE_KEY,
                        later.origin(),
                        "duplicate key " + shown(later) + ": this value replaces the one on line "
                                + earlier.origin().line(),
                        "remove one of the two, or merge them by hand",
                        List.of(new Related(earlier.origin(), "this value is ignored"))));
    }

    void lossyEscape(Span string, int backslash) {
        add(
                Kind.LOSSY_ESCAPE,
                () -> new YsonProblem(
                        Kind.LOSSY_ESCAPE,
                        string.source().origin(backslash),
                        "an unknown escape loses characters: the Java runner reads " + string.excerpt() + " as "
                                + shown(string),
                        switch (string.source().byteAt(backslash + 1)) {
                            case 'u', 'U' -> "write the character itself, in UTF-8, or \\\\ for a backslash";
                            case 'x' -> "write two hex digits after \\x, or \\\\ for a backslash";
                            default -> "write \\\\ for a backslash, or remove the backslash";
                        },
                        List.of()));
    }

    void notUtf8(Span string) {
        add(
                Kind.NOT_UTF8,
                () -> new YsonProblem(
                        Kind.NOT_UTF8,
                        string.origin(),
                        "the string " + shown(string) + " is not UTF-8",
                        "save the file as UTF-8",
                        List.of()));
    }

    void outOfRange(YsonDouble number) {
        add(
                Kind.NUMBER_OUT_OF_RANGE,
                () -> new YsonProblem(
                        Kind.NUMBER_OUT_OF_RANGE,
                        number.origin(),
                        number.span().excerpt() + " is out of range for a double and is read as infinity",
                        "write a smaller number, or " + YsonText.of(number),
                        List.of()));
    }

    List<YsonProblem> list() {
        List<YsonProblem> result = new ArrayList<>();
        Map<Kind, Integer> seen = new EnumMap<>(Kind.class);
        for (YsonProblem warning : listed) {
            boolean last = seen.merge(warning.kind(), 1, Integer::sum) == MOST_OF_A_KIND;
            int unlisted = counts.getOrDefault(warning.kind(), 0) - MOST_OF_A_KIND;
            result.add(last && unlisted > 0 ? withUnlisted(warning, unlisted) : warning);
        }
        return List.copyOf(result);
    }

    private static YsonProblem withUnlisted(YsonProblem warning, int unlisted) {
        String message = warning.message() + " (and " + unlisted + " more of this kind, not listed)";
        return new YsonProblem(warning.kind(), warning.origin(), message, warning.fix(), warning.related());
    }

    private void add(Kind kind, Supplier<YsonProblem> warning) {
        if (counts.merge(kind, 1, Integer::sum) <= MOST_OF_A_KIND) {
            listed.add(warning.get());
        }
    }

    private static String shown(Span string) {
        return YsonText.excerpt(Scalars.string(string));
    }
}
