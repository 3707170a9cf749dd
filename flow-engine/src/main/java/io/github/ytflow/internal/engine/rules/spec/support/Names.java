package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.base.Spelling;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that a reference may take in one place. Made for one run of one rule, and not thread-safe. */
public final class Names {
    // Each suggestion scans all names, so their number is bounded to keep a spec full of faults linear.
    private static final int MOST_SUGGESTIONS = 25;

    private final Set<String> texts;
    private final boolean complete;
    private @Nullable Boolean holdsPlaceholder;
    private int suggestions;

    private Names(Collection<String> texts, boolean complete) {
        this.texts = new LinkedHashSet<>(texts);
        this.complete = complete;
    }

    public static Names of(Collection<Name> names) {
        return ofTexts(Name.texts(names));
    }

    public static Names ofAll(List<List<Name>> lists) {
        return of(lists.stream().flatMap(List::stream).toList());
    }

    public static Names ofTexts(Collection<String> texts) {
        return new Names(texts, true);
    }

    /** {@code complete} is false where there may be more names than these. */
    public static Names ofTexts(Collection<String> texts, boolean complete) {
        return new Names(texts, complete);
    }

    public boolean contains(Name name) {
        return texts.contains(name.text());
    }

    /** Whether the name is certainly not among these, whatever fills the placeholders on either side. */
    public boolean lacks(Name name) {
        if (contains(name) || !complete || Placeholders.isPlaceholder(name.text())) {
            return false;
        }
        if (holdsPlaceholder == null) {
            holdsPlaceholder = texts.stream().anyMatch(Placeholders::isPlaceholder);
        }
        return !holdsPlaceholder;
    }

    public Optional<String> nearest(String word) {
        return suggestions++ < MOST_SUGGESTIONS ? Spelling.nearest(word, texts) : Optional.empty();
    }

    public String didYouMean(Name name) {
        return suggestions++ < MOST_SUGGESTIONS ? Spelling.didYouMean(name.text(), texts) : "";
    }

    /** {@code , or use one of "a", "b"} to end a fix with, or nothing. */
    public String orUseOne() {
        return texts.isEmpty() ? "" : ", or use " + (texts.size() == 1 ? "" : "one of ") + Phrases.quoteAll(texts);
    }
}
