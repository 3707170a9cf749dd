package tech.ytsaurus.flow.context;

import tech.ytsaurus.flow.row.Keyed;
import tech.ytsaurus.flow.state.ExternalStateAccessor;
import tech.ytsaurus.flow.state.ExternalStateDescriptor;
import tech.ytsaurus.flow.state.JoinedExternalStateDescriptor;
import tech.ytsaurus.flow.state.JoinedProtoExternalStateDescriptor;
import tech.ytsaurus.flow.state.ProtoExternalStateDescriptor;
import tech.ytsaurus.flow.state.ProtoStateAccessor;
import tech.ytsaurus.flow.state.ReadOnlyExternalStateAccessor;
import tech.ytsaurus.flow.state.ReadOnlyProtoStateAccessor;
import tech.ytsaurus.flow.state.StateAccessor;
import tech.ytsaurus.flow.state.StateDescriptor;

/** Gives the state kept for a key. */
public interface StatefulContext {
    <T> StateAccessor<T> getState(StateDescriptor<T> descriptor, Keyed keyed);

    ExternalStateAccessor getState(ExternalStateDescriptor descriptor, Keyed keyed);

    <T> ProtoStateAccessor<T> getState(ProtoExternalStateDescriptor<T> descriptor, Keyed keyed);

    ReadOnlyExternalStateAccessor getState(JoinedExternalStateDescriptor descriptor, Keyed keyed);

    <T> ReadOnlyProtoStateAccessor<T> getState(JoinedProtoExternalStateDescriptor<T> descriptor, Keyed keyed);
}
