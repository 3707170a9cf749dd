package io.github.ytflow.internal.engine.task;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;

/** Adds each of today's errors and warnings to {@code flow.yaml} as a suppression. */
public record SuppressTask(String reason) implements Task {
    public static final String DEFAULT_REASON = "there before the check was adopted";

    @Override
    public TaskResult run(Workspace workspace) {
        throw new UnsupportedOperationException();
    }
}
