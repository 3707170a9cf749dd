package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Compares each pipeline with a snapshot or an older spec; a null baseline means the default snapshot. */
public record DiffTask(@Nullable Path baseline, boolean noDrain) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
