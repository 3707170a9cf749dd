package io.github.ytflow.internal.engine.task;

import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.run.Description;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.util.List;

/** Tells what was read; {@code classNames} adds entities that no stream registers. */
public record DescribeTask(List<String> classNames) implements Task {
    @Override
    public TaskResult run(Workspace workspace) {
        boolean hasSpec = !workspace.specFiles().isEmpty()
                || !workspace.request().specs().isEmpty()
                || workspace.request().code().classes().isEmpty();
        List<Pipeline> pipelines = hasSpec ? workspace.pipelines() : List.of(workspace.codeAlone());
        List<Description.MessageClass> classes = messageClasses(workspace, pipelines);
        return new TaskResult(List.of(), "", List.of(), false, new Description(pipelines, classes));
    }

    private List<Description.MessageClass> messageClasses(Workspace workspace, List<Pipeline> pipelines) {
        return List.of();
    }
}
