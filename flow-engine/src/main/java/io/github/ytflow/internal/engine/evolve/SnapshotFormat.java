package io.github.ytflow.internal.engine.evolve;

import java.util.Locale;

/** The words that the writer and the reader of snapshots share. */
final class SnapshotFormat {
    static final int VERSION = 1;

    /** Required, and written last, so that a file cut short at a line's end is noticed. */
    static final String LAST_KEY = "with_classes";

    static final String DECLARED = "declared";
    static final String DERIVED = "derived";
    static final String UNKNOWN = "unknown";

    private SnapshotFormat() {}

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
