package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import org.jspecify.annotations.Nullable;

/** An entry of {@code required_resource_ids} or of a resource's {@code dependencies}. */
public record ResourceReference(Name id, @Nullable Name alias, boolean worker, boolean controller) {
    public String localName() {
        return (alias != null ? alias : id).text();
    }
}
