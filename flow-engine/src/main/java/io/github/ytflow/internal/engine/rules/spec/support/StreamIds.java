package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Stream ids as the whole pipeline sees them. */
public final class StreamIds {
    private StreamIds() {}

    /** The id of a source, timer or key visitor outside its computation. */
    public static String global(ComputationSpec computation, String localId) {
        return computation.id().text() + "/" + localId;
    }

    /** Every stream that has a watermark. */
    public static Names inGraph(Pipeline pipeline) {
        List<String> ids = new ArrayList<>();
        boolean complete = true;
        for (ComputationSpec computation : pipeline.computations()) {
            complete &= computation.intact() && !computation.generatedGraph();
            ids.addAll(Name.texts(computation.inputs()));
            ids.addAll(Name.texts(computation.outputs()));
            for (List<Name> local :
                    List.of(computation.sourceIds(), computation.timerIds(), computation.visitorIds())) {
                local.forEach(id -> ids.add(global(computation, id.text())));
            }
        }
        return Names.ofTexts(ids, complete);
    }

    /** The inputs of all computations and sinks. */
    public static List<Name> read(Pipeline pipeline) {
        List<Name> read = new ArrayList<>();
        for (ComputationSpec computation : pipeline.computations()) {
            read.addAll(computation.inputs());
            computation.sinks().forEach(sink -> read.addAll(sink.inputs()));
        }
        return read;
    }

    /** The keys of the computation's {@code streams_dependency}. */
    public static Names withDeclaredParents(ComputationSpec computation) {
        return Names.of(computation.declaredDependencies().stream()
                .map(ComputationSpec.Dependency::stream)
                .toList());
    }

    /** Whether an id stands twice among the computation's streams, so that its role is unclear. */
    public static boolean clashIn(ComputationSpec computation) {
        List<String> ids = Name.texts(computation.ownStreams());
        return new HashSet<>(ids).size() < ids.size();
    }
}
