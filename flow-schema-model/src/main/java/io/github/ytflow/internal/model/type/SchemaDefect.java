package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.base.Origin;
import java.util.Optional;

/**
 * Something in a schema that the server refuses or ignores.
 *
 * @param meantKey the key that an ignored one is a near miss of, if any
 */
public record SchemaDefect(Kind kind, Origin origin, String message, String fix, Optional<String> meantKey) {
    public enum Kind {
        /** An unknown or ill-formed type, or {@code type}, {@code required} and {@code type_v3} in conflict. */
        INVALID_TYPE,
        /** A column or schema of the wrong shape, a bad or repeated name, a refused key, a limit. */
        INVALID_COLUMN,
        /** A key that the server drops silently. */
        IGNORED_KEY
    }
}
