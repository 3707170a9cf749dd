package io.github.ytflow.maven;

import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.task.SuppressTask;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Adds each of today's errors and warnings to {@code flow.yaml} as a suppression, so that a project starts green. */
@Mojo(name = "suppress", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class SuppressMojo extends FlowMojo {
    /** The reason to record with each suppression. */
    @Parameter(property = "flow.reason", defaultValue = SuppressTask.DEFAULT_REASON)
    private String reason = SuppressTask.DEFAULT_REASON;

    @Override
    Task task(Job job) {
        return new SuppressTask(reason);
    }
}
