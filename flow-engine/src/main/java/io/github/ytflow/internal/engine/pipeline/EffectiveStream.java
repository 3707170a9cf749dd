package io.github.ytflow.internal.engine.pipeline;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.entity.Entity;
import io.github.ytflow.internal.model.program.StreamRegistration;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream as the runner completes it.
 *
 * @param id with its origin in {@code spec.streams}, or else at its registration
 * @param declared the schema in the spec, if any
 * @param registrations what the code registers under this id; normally one or none
 * @param entity the class of a typed stream; null also where the registrations disagree
 * @param schema the declared schema, or else the registered one; null where neither is known
 * @param readInJava whether a Java computation has it as an input; both flags are true where none uses it
 */
public record EffectiveStream(
        Name id,
        @Nullable Schema declared,
        List<StreamRegistration> registrations,
        @Nullable Entity entity,
        @Nullable Schema schema,
        boolean readInJava,
        boolean writtenInJava) {}
