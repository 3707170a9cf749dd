package io.github.ytflow.internal.engine.codec;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;

/** Writes the codec tables, and ready-to-load codec classes. */
public record GenerateCodecsTask(Path output, boolean tablesOnly) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
