package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import org.jspecify.annotations.Nullable;

/** A stream that the code registers. The id's origin is the call or the annotation. */
public sealed interface StreamRegistration {
    Name id();

    Registrar registrar();

    record Typed(Name id, Registrar registrar, String className) implements StreamRegistration {}

    /** The schema is null where it could not be worked out. */
    record Raw(Name id, Registrar registrar, @Nullable Schema schema) implements StreamRegistration {}
}
