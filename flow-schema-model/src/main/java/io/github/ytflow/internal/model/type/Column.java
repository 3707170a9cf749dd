package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.base.Name;
import org.jspecify.annotations.Nullable;

/**
 * One column of a stream, key or table.
 *
 * @param sorted whether it has a {@code sort_order}, which makes it a key column of a table
 */
public record Column(Name name, Type type, @Nullable Name expression, boolean sorted) {
    public Column(Name name, Type type) {
        this(name, type, null, false);
    }
}
