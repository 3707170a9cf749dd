package io.github.ytflow.internal.engine.evolve;

import io.github.ytflow.internal.engine.deployment.Deployments;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.run.ProjectLayout;
import io.github.ytflow.internal.engine.run.TaskResult;
import io.github.ytflow.internal.engine.run.Workspace;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** The snapshot that {@code validate} looks for. */
public final class DefaultSnapshot {
    private static final String DIRECTORY = "flow-snapshots";

    private DefaultSnapshot() {}

    /**
     * {@code flow-snapshots/pipeline.yaml} in the module for {@code src/main/resources/pipeline.yson}. Any other spec
     * keeps its whole path and name before {@code .snapshot.yaml}, so that no two specs share a snapshot.
     */
    public static Path placeFor(Path spec) {
        Path module = ProjectLayout.moduleOf(spec);
        Path resources = module.resolve("src/main/resources");
        String name = String.valueOf(spec.getFileName());
        boolean usual = spec.startsWith(resources) && name.matches("[^.]+\\.yson");
        Path inModule = (usual ? resources : module).relativize(spec);
        return module.resolve(DIRECTORY)
                .resolve(inModule)
                .resolveSibling(usual ? name.replace(".yson", ".yaml") : name + ".snapshot.yaml");
    }

    /** Compares the pipeline with the snapshot at its default place, or remarks that there is none. */
    public static TaskResult compare(Workspace workspace, Pipeline pipeline) {
        return Deployments.isReadable(pipeline.spec())
                ? compare(workspace, pipeline, false)
                : TaskResult.of(List.of(), List.of());
    }

    static TaskResult compare(Workspace workspace, Pipeline pipeline, boolean noDrain) {
        Path file = placeFor(pipeline.file());
        // A link that leads nowhere is a lost snapshot, not an absent one.
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return TaskResult.of(
                    List.of(), List.of("no snapshot at " + workspace.display(file) + ", so changes were not compared"));
        }
        return ReleaseReview.review(workspace, pipeline, Baseline.read(workspace, file, pipeline), noDrain);
    }
}
