package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of {@code sinks}; {@code path} is the queue, table or directory written to, if given. */
public record SinkSpec(
        Name id,
        String className,
        Kind kind,
        List<Name> inputs,
        @Nullable TablePath path,
        @Nullable List<Name> columnFilter,
        @Nullable TablePath producer) {

    public enum Kind {
        QUEUE,
        SORTED_TABLE,
        STATIC_TABLE,
        UNKNOWN
    }
}
