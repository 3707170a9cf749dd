package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.base.Spelling;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.program.Program;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The computations that only one of spec and code has.
 *
 * @param misspelt for an id in {@code withoutCode}, the registration that was evidently meant for it
 * @param withoutSpec registrations that the spec does not give to Java, other than the misspelt ones
 */
record ComputationMatch(List<ComputationSpec> withoutCode, Map<String, Name> misspelt, List<Name> withoutSpec) {
    static ComputationMatch of(Pipeline pipeline, Program program) {
        Map<String, Name> spare = new LinkedHashMap<>();
        program.computations().forEach(code -> spare.putIfAbsent(code.id().text(), code.id()));
        List<ComputationSpec> withoutCode = new ArrayList<>();
        boolean hasTemplateId = false;
        for (ComputationSpec computation : pipeline.computations()) {
            if (Placeholders.isPlaceholder(computation.id().text())) {
                hasTemplateId = true;
            } else if (pipeline.spec().runsInJava(computation)
                    && spare.remove(computation.id().text()) == null) {
                withoutCode.add(computation);
            }
        }
        Map<String, Name> misspelt = new HashMap<>();
        for (ComputationSpec computation : withoutCode) {
            List<String> strangers = spare.keySet().stream()
                    .filter(id -> !pipeline.spec().computations().containsKey(id))
                    .toList();
            Optional<String> meant = withoutCode.size() == 1 && strangers.size() == 1
                    ? Optional.of(strangers.get(0))
                    : Spelling.nearest(computation.id().text(), strangers);
            meant.ifPresent(id -> misspelt.put(computation.id().text(), Objects.requireNonNull(spare.remove(id))));
        }
        return new ComputationMatch(withoutCode, misspelt, hasTemplateId ? List.of() : List.copyOf(spare.values()));
    }
}
