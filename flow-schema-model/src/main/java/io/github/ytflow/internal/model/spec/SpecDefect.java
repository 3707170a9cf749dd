package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Related;
import java.util.List;

/**
 * Something wrong with the text or the shape of a spec, met while reading it.
 *
 * @param subject the path of keys that leads to it, such as {@code spec/computations/reader/sinks}
 */
public record SpecDefect(Kind kind, Origin origin, String subject, String message, String fix, List<Related> related) {

    public enum Kind {
        SYNTAX,
        /** YSON that parses, but hardly to what was meant. */
        SUSPICIOUS_TEXT,
        MISSING_KEY,
        /** A node of the wrong type, or a value outside an enum or a range. */
        INVALID_VALUE,
        /** A key that is not known, and is a near miss of one that is. */
        MISSPELT_KEY,
        /** A key that is not known and resembles none that is. */
        UNKNOWN_KEY,
        /** A mark that {@code generate-spec} left to be filled in. */
        UNFILLED_VALUE,
        INVALID_TYPE,
        INVALID_COLUMN,
        IGNORED_SCHEMA_KEY
    }
}
