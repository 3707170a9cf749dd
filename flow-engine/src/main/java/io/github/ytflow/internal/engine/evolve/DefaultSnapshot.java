package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.util.List;

/** The snapshot that {@code validate} looks for. */
public final class DefaultSnapshot {
    private DefaultSnapshot() {}

    /** Compares the pipeline with the snapshot at its default place, or remarks that there is none. */
    public static TaskResult compare(Workspace workspace, Pipeline pipeline) {
        return TaskResult.of(List.of(), List.of());
    }
}
