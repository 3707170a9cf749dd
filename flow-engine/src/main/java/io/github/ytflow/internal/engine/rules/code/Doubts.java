package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.program.ComputationRegistration;
import io.github.ytflow.internal.model.program.Registrar;
import io.github.ytflow.internal.model.program.Usage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The reasons why a pipeline may work although one of its calls would fail. */
final class Doubts {
    private final Pipeline pipeline;
    private final Map<String, List<Reached>> soundBySite;
    private final Set<String> sitesOfOtherSpecs;

    /** {@code sound} are the calls in which the rule found no fault. */
    Doubts(Pipeline pipeline, List<Reached> sound) {
        this.pipeline = pipeline;
        this.soundBySite = sound.stream()
                .collect(Collectors.groupingBy(reached -> reached.usage().site()));
        this.sitesOfOtherSpecs = Objects.requireNonNull(pipeline.program()).computations().stream()
                .filter(code ->
                        !pipeline.spec().computations().containsKey(code.id().text()))
                .flatMap(code -> code.usages().stream())
                .map(Usage::site)
                .collect(Collectors.toSet());
    }

    Finding applyTo(Finding fault, Reached reached) {
        if (!reached.usage().always() && mayServeAnother(reached)) {
            return lowered(
                    fault,
                    Severity.NOTE,
                    "Several computations share this code, and a branch may keep this one away from it.");
        }
        return switch (reached.usage().guard()) {
            case SCHEMA_TEST ->
                lowered(fault, Severity.NOTE, "The code looks at the schema first, and may skip the call.");
            case PARAMETER_TEST ->
                lowered(
                        fault,
                        Severity.WARNING,
                        "A branch on the computation's parameters may keep this pipeline away from the call.");
            case HANDLER -> lowered(fault, Severity.WARNING, "A handler catches the exception and carries on.");
            case NONE ->
                mayBeLeftOut(reached)
                        ? lowered(
                                fault,
                                Severity.WARNING,
                                "The computation has several functions, and a profile or a condition may leave this one out.")
                        : fault;
        };
    }

    private boolean mayServeAnother(Reached reached) {
        String site = reached.usage().site();
        return sitesOfOtherSpecs.contains(site)
                || soundBySite.getOrDefault(site, List.of()).stream()
                        .anyMatch(other -> other.action().equals(reached.action())
                                && !other.computation()
                                        .id()
                                        .equals(reached.computation().id()));
    }

    /** A call that each of the functions makes is made whichever is chosen. */
    private boolean mayBeLeftOut(Reached reached) {
        Map<Boolean, List<ComputationRegistration>> byCall = pipeline.codeOf(reached.computation()).stream()
                .collect(Collectors.partitioningBy(code -> code.usages().contains(reached.usage())));
        return !byCall.getOrDefault(false, List.of()).isEmpty()
                && byCall.getOrDefault(true, List.of()).stream()
                        .allMatch(code -> code.registrar() == Registrar.CONDITIONAL);
    }

    private static Finding lowered(Finding fault, Severity severity, String why) {
        return fault.severity().compareTo(severity) < 0
                ? fault.withSeverity(severity).withDetail(why)
                : fault;
    }
}
