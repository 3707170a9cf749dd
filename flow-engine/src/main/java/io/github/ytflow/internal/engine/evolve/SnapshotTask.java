package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.engine.deployment.Deployment;
import io.github.ytflow.internal.engine.deployment.Deployments;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.io.SafeFiles;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.evolution.EvolutionRules;
import io.github.ytflow.internal.engine.run.Task;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records what is deployed; a null output means the default place for each spec. */
public record SnapshotTask(@Nullable Path output) implements Task {

    @Override
    public TaskResult run(Workspace workspace) {
        return EachSpec.run(workspace, output, "output", pipeline -> record(workspace, pipeline));
    }

    private TaskResult record(Workspace workspace, Pipeline pipeline) {
        Path file = output == null
                ? DefaultSnapshot.placeFor(pipeline.file())
                : workspace.request().workingDirectory().resolve(output);
        Deployment deployment = Deployments.of(pipeline);
        byte[] bytes = SnapshotWriter.write(deployment);
        workspace.requireNotAnInput(file);
        byte[] old = Files.isRegularFile(file) ? SafeFiles.read(file) : new byte[0];
        if (Baseline.isYson(old)) {
            throw new CannotRunException(file + ": holds YSON or XML, not a snapshot; name another output");
        }
        SnapshotReader.refuseIfNewer(file, old);
        List<String> remarks = new ArrayList<>();
        if (Arrays.equals(old, bytes)) {
            remarks.add("the snapshot " + workspace.display(file) + " is up to date");
        } else {
            SafeFiles.write(file, bytes);
            remarks.add("wrote the snapshot " + workspace.display(file));
        }
        // What a deployment cannot tell about itself, no later comparison can.
        List<Finding> gaps = EvolutionRules.gaps(new Release(deployment, deployment, false));
        if (!gaps.isEmpty()) {
            remarks.add("recorded as unknown, so that a change to them will go unseen: "
                    + String.join("; ", gaps.stream().map(Finding::subject).toList())
                    + (deployment.withClasses() ? "" : "; give the compiled classes to record them"));
        }
        return TaskResult.of(List.of(), remarks);
    }
}
