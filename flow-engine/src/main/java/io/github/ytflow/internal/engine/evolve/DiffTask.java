package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.binding.BindingRules;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares each pipeline with a snapshot or an older spec; a null baseline means the default snapshot. */
public record DiffTask(@Nullable Path baseline, boolean noDrain) implements Task {

    @Override
    public TaskResult run(Workspace workspace) {
        return EachSpec.run(
                workspace,
                baseline,
                "baseline",
                pipeline -> withMismatches(workspace, pipeline, compare(workspace, pipeline)));
    }

    /** Where the spec declares the schema, a swap of fields changes nothing that is compared, and must not look safe. */
    private static TaskResult withMismatches(Workspace workspace, Pipeline pipeline, TaskResult compared) {
        int errors = (int) workspace.check(pipeline, BindingRules.all()).stream()
                .filter(Finding::isError)
                .count();
        List<String> remarks = new ArrayList<>(compared.remarks());
        if (errors > 0) {
            remarks.add("validate finds " + Phrases.count(errors, "error")
                    + " between classes and streams, to mend before any release");
        }
        return TaskResult.of(compared.findings(), remarks);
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
