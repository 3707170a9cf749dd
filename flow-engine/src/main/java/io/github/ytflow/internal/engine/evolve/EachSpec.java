package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.engine.deployment.Deployments;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.spec.SpecRules;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a task on each spec, and reports the faults of one that cannot be read instead. */
final class EachSpec {
    private EachSpec() {}

    /** {@code named} is a file that the user gave as the {@code option}, which can serve only one spec. */
    static TaskResult run(
            Workspace workspace, @Nullable Path named, String option, Function<Pipeline, TaskResult> task) {
        List<Pipeline> pipelines = workspace.pipelines();
        if (named != null && pipelines.size() > 1) {
            throw new CannotRunException(named + ": one " + option + " cannot serve " + pipelines.size()
                    + " specs; name one spec, or leave the " + option + " out to use each spec's default snapshot");
        }
        List<TaskResult> results = pipelines.stream()
                .map(pipeline ->
                        Deployments.isReadable(pipeline.spec()) ? task.apply(pipeline) : refuse(workspace, pipeline))
                .toList();
        return new TaskResult(
                results.stream().flatMap(result -> result.findings().stream()).toList(),
                "",
                results.stream().flatMap(result -> result.remarks().stream()).toList(),
                results.stream().anyMatch(TaskResult::refused));
    }

    private static TaskResult refuse(Workspace workspace, Pipeline pipeline) {
        List<Finding> errors = workspace.check(pipeline, SpecRules.all()).stream()
                .filter(Finding::isError)
                .toList();
        String remark =
                workspace.display(pipeline.file()) + " cannot be read in full, so nothing was recorded or compared";
        return new TaskResult(errors, "", List.of(remark), true);
    }
}
