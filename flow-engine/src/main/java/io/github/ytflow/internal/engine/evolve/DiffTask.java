package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Compares each pipeline with a snapshot or an older spec; a null baseline means the default snapshot. */
public record DiffTask(@Nullable Path baseline, boolean noDrain) implements Task {

    @Override
    public TaskResult run(Workspace workspace) {
        return EachSpec.run(workspace, baseline, "baseline", pipeline -> compare(workspace, pipeline));
    }

    @Override
    public boolean answersInNotes() {
        return true;
    }

    private TaskResult compare(Workspace workspace, Pipeline pipeline) {
        if (baseline == null) {
            return DefaultSnapshot.compare(workspace, pipeline, noDrain);
        }
        Path file = workspace.request().workingDirectory().resolve(baseline);
        return ReleaseReview.review(workspace, pipeline, Baseline.read(workspace, file, pipeline), noDrain);
    }
}
