package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import org.jspecify.annotations.Nullable;

/** An entry of {@code spec.streams}; without a schema, the runner takes it from the code. */
public record StreamSpec(Name id, @Nullable Schema schema) {}
