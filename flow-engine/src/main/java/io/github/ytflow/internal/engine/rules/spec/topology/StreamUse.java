package io.github.ytflow.internal.engine.rules.spec.topology;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Related;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A place where a computation lists a stream. */
record StreamUse(Name computation, Name stream) {

    /** The uses of each stream, in the order of the spec. */
    static Collection<List<StreamUse>> byStream(Pipeline pipeline, Function<ComputationSpec, List<Name>> streams) {
        Map<String, List<StreamUse>> uses = new LinkedHashMap<>();
        for (ComputationSpec computation : pipeline.computations()) {
            for (Name stream : streams.apply(computation)) {
                uses.computeIfAbsent(stream.text(), id -> new ArrayList<>())
                        .add(new StreamUse(computation.id(), stream));
            }
        }
        return uses.values();
    }

    /** {@code computation "a"}, or {@code computations "a", "b"}. */
    static String computations(List<StreamUse> uses) {
        return (uses.size() == 1 ? "computation " : "computations ")
                + Phrases.quoteAll(
                        uses.stream().map(use -> use.computation().text()).toList());
    }

    /** All uses but the one that a finding points at. */
    static List<Related> others(List<StreamUse> uses, StreamUse shown, String verb) {
        return uses.stream()
                .filter(use -> !use.equals(shown))
                .map(use ->
                        new Related(use.stream().origin(), "computation " + use.computation() + " " + verb + " it too"))
                .toList();
    }
}
