package tech.ytsaurus.flow.spring;

import java.util.List;
import tech.ytsaurus.flow.computation.Computation;
import tech.ytsaurus.flow.state.StateDescriptor;
import tech.ytsaurus.flow.stream.FlowStream;

/** A bean that lists streams, states and, in older revisions of the SDK, computations. */
public interface ComputationProvider {
    default List<FlowStream<?>> getStreams() {
        return List.of();
    }

    default List<StateDescriptor<?>> getStates() {
        return List.of();
    }

    default List<Computation> getComputations() {
        return List.of();
    }
}
