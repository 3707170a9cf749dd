package io.github.ytflow.internal.engine.generate;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Brings the spec's stream schemas in line with the classes. */
public record GenerateSpecTask(
        boolean check,
        boolean reorder,
        boolean rename,
        @Nullable Path output) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
