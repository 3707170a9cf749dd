package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A joiner's {@code join_on}; each part is null where absent. */
public record JoinOn(@Nullable Schema keyOverride, @Nullable List<Name> keyProviders) {
    static final JoinOn OWN_KEY = new JoinOn(null, null);
}
