package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.base.Related;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.Rule;
import io.github.ytflow.internal.model.program.Action;
import io.github.ytflow.internal.model.program.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A rule that judges one SDK call at a time, and reports a fault only where it is certain. */
public abstract class UsageRule implements Rule {
    /** One call may be reached in several ways; its most certain one is reported. */
    private record Call(String computation, String site, Action action) {}

    /** Calls that fail alike have one cause, such as a descriptor or a column of the spec. */
    private record Fault(Severity severity, String subject, String message) {
        static Fault of(Finding finding) {
            return new Fault(finding.severity(), finding.subject(), finding.message());
        }
    }

    /** The fault of this call, supposing that it runs. */
    protected abstract @Nullable Finding judge(Pipeline pipeline, Reached reached);

    @Override
    public final void check(Pipeline pipeline, Consumer<Finding> findings) {
        Map<Call, Map.Entry<Reached, Finding>> faults = new LinkedHashMap<>();
        Map<String, List<Reached>> soundAtSite = new HashMap<>();
        for (Reached reached : Reached.all(pipeline)) {
            // A computation with a list of the wrong shape has that finding, and its declarations prove nothing.
            Finding fault = reached.computation().intact() ? judge(pipeline, reached) : null;
            if (fault != null) {
                Call call = new Call(
                        reached.computation().id().text(), reached.usage().site(), reached.action());
                faults.merge(
                        call,
                        Map.entry(reached, fault),
                        (first, again) -> first.getKey().usage().always()
                                        || !reached.usage().always()
                                ? first
                                : again);
            } else {
                soundAtSite
                        .computeIfAbsent(reached.usage().site(), site -> new ArrayList<>())
                        .add(reached);
            }
        }
        Set<String> foreignSites = faults.isEmpty() ? Set.of() : sitesOfOtherSpecs(pipeline);
        List<Finding> atCalls = new ArrayList<>();
        for (Map.Entry<Reached, Finding> fault : faults.values()) {
            Reached reached = fault.getKey();
            String site = reached.usage().site();
            boolean mayServeAnother = foreignSites.contains(site)
                    || soundAtSite.getOrDefault(site, List.of()).stream()
                            .anyMatch(other -> isSameCallElsewhere(reached, other));
            atCalls.add(
                    mayServeAnother && !reached.usage().always()
                            ? fault.getValue()
                                    .withSeverity(Severity.NOTE)
                                    .withDetail(
                                            "Several computations share this code, and a branch may keep this one away from it.")
                            : fault.getValue());
        }
        atCalls.stream()
                .collect(Collectors.groupingBy(Fault::of, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(alike -> findings.accept(merged(alike)));
    }

    private static Finding merged(List<Finding> alike) {
        Finding first = Collections.min(alike, Comparator.comparing(Finding::origin));
        return first.withRelated(alike.stream()
                .map(Finding::origin)
                .filter(origin -> !origin.equals(first.origin()))
                .distinct()
                .sorted()
                .map(origin -> new Related(origin, "the same at this call"))
                .toList());
    }

    private static boolean isSameCallElsewhere(Reached reached, Reached other) {
        return other.action().equals(reached.action())
                && !other.computation().id().equals(reached.computation().id());
    }

    private static Set<String> sitesOfOtherSpecs(Pipeline pipeline) {
        return Objects.requireNonNull(pipeline.program()).computations().stream()
                .filter(code ->
                        !pipeline.spec().computations().containsKey(code.id().text()))
                .flatMap(code -> code.usages().stream())
                .map(Usage::site)
                .collect(Collectors.toSet());
    }
}
