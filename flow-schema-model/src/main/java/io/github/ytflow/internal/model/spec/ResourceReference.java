package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import org.jspecify.annotations.Nullable;

/** An entry of {@code required_resource_ids} or of a resource's {@code dependencies}. */
public record ResourceReference(Name id, @Nullable Name alias, Flag worker, Flag controller) {
    /** The name under which companion computations and resources look up their manager. */
    public static final String COMPANION_MANAGER = "CompanionManager";

    public Name localName() {
        return alias != null ? alias : id;
    }

    public boolean namesCompanionManager() {
        return localName().text().equals(COMPANION_MANAGER);
    }
}
