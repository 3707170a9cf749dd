package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code state_joiners}, which reads another computation's internal state.
 *
 * @param key its {@code key_schema_override}, or else its computation's {@code group_by_schema}
 */
public record StateJoinerSpec(
        Name name, @Nullable Name computation, @Nullable Name state, Schema key, JoinOn joinOn) {}
