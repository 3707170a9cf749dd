package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spec as written, with any overlays merged in. Maps keep the file's order.
 *
 * @param parsed false after a syntax error, when all the rest is empty
 */
public record PipelineSpec(
        Origin origin,
        boolean parsed,
        Map<String, ComputationSpec> computations,
        Map<String, StreamSpec> streams,
        Map<String, ResourceSpec> resources) {

    /** Whether the computation has a companion class and its {@code CompanionManager} is the Java one. */
    public boolean runsInJava(ComputationSpec computation) {
        ResourceSpec manager = companionManager(computation);
        return manager != null && manager.isJavaManager();
    }

    /** The resource that hosts a companion computation; null for a built-in one, or where none is required. */
    public @Nullable ResourceSpec companionManager(ComputationSpec computation) {
        if (!computation.isCompanion()) {
            return null;
        }
        return computation.resources().stream()
                .filter(reference -> reference.localName().equals("CompanionManager"))
                .findFirst()
                .map(reference -> resources.get(reference.id().text()))
                .orElse(null);
    }

    /** The {@code main_class} of each Java companion manager. */
    public List<Name> mainClasses() {
        return resources.values().stream()
                .filter(ResourceSpec::isJavaManager)
                .flatMap(resource -> Stream.ofNullable(resource.mainClass()))
                .toList();
    }
}
