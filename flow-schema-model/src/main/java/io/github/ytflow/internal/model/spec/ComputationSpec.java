package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;
import java.util.Map;

/**
 * An entry of {@code spec.computations}.
 *
 * @param key the {@code group_by_schema}, empty where absent
 * @param dependencies for each own output and timer, the streams it may be produced from, defaults included
 * @param generatedGraph whether {@code process_function_graph} generates timers and dependencies
 */
public record ComputationSpec(
        Name id,
        Name className,
        ComputationKind kind,
        boolean isCompanion,
        boolean isPassthrough,
        List<Name> inputs,
        List<Name> outputs,
        List<SourceSpec> sources,
        List<SinkSpec> sinks,
        List<TimerSpec> timers,
        List<VisitorSpec> visitors,
        Schema key,
        Map<String, List<String>> dependencies,
        boolean generatedGraph,
        List<Name> internalStates,
        List<ExternalStateSpec> managers,
        List<ExternalStateSpec> joiners,
        List<ResourceReference> resources) {}
