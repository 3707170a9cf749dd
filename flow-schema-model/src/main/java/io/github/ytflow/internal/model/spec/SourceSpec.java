package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of {@code source_streams}; {@code paths} holds the queue or the tables that it reads, if given. */
public record SourceSpec(
        Name id,
        String className,
        List<TablePath> paths,
        @Nullable TablePath consumer) {}
