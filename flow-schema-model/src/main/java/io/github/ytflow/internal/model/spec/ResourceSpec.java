package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import org.jspecify.annotations.Nullable;

/** An entry of {@code spec.resources}. */
public record ResourceSpec(
        Name id, Name className, @Nullable Name mainClass) {
    public boolean isJavaManager() {
        return className.text().endsWith("NCompanion::TJavaCompanionManager");
    }
}
