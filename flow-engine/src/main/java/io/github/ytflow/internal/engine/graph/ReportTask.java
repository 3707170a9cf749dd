package io.github.ytflow.internal.engine.graph;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;

/** Writes the pipeline graph, with findings on it, as one HTML page. */
public record ReportTask(Path output) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
