package io.github.ytflow.internal.engine.deployment;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.spec.TablePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source; {@code paths} is empty, and the consumer null, where the spec does not give them. */
public record DeployedSource(
        Name id,
        String className,
        List<TablePath> paths,
        @Nullable TablePath consumer) {}
