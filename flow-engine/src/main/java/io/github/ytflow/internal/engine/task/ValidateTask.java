package io.github.ytflow.internal.engine.task;

import io.github.ytflow.internal.engine.catalog.Catalog;
import io.github.ytflow.internal.engine.config.Suppression;
import io.github.ytflow.internal.engine.evolve.DefaultSnapshot;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.util.ArrayList;
import java.util.List;

/** Runs every rule, and compares each spec with its snapshot if there is one. */
public record ValidateTask() implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        List<Finding> findings = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        for (Pipeline pipeline : workspace.pipelines()) {
            findings.addAll(workspace.check(pipeline, Catalog.pipelineRules()));
            TaskResult changes = DefaultSnapshot.compare(workspace, pipeline);
            findings.addAll(changes.findings());
            remarks.addAll(changes.remarks());
        }
        // Where some rules could not run, an unused entry proves nothing.
        if (workspace.pipelines().stream().allMatch(ValidateTask::wasFullyChecked)) {
            findings.addAll(workspace.judge().unused(Suppression.Section.SUPPRESS));
            findings.addAll(workspace.judge().unused(Suppression.Section.ACCEPT));
        }
        return TaskResult.of(findings, remarks);
    }

    private static boolean wasFullyChecked(Pipeline pipeline) {
        return pipeline.spec().parsed()
                && (pipeline.program() != null
                        || pipeline.computations().stream().noneMatch(pipeline.spec()::runsInJava));
    }
}
