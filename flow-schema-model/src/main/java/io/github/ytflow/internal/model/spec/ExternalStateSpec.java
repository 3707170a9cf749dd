package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code external_state_managers} or {@code external_state_joiners}.
 *
 * @param isSimple whether its class is the default one, which keeps rows by key in the table at {@code path}
 * @param key the joiner's {@code key_schema_override}, or else the computation's {@code group_by_schema}
 */
public record ExternalStateSpec(
        Name name, boolean isSimple, @Nullable TablePath path, Schema key) {}
