package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records what is deployed; a null output means the default place for each spec. */
public record SnapshotTask(@Nullable Path output) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
