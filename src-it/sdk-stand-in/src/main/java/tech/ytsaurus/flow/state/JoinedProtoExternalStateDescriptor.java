package tech.ytsaurus.flow.state;

/** A protobuf message under {@code external_state_joiners}. */
public final class JoinedProtoExternalStateDescriptor<T> extends StateDescriptor<T> {
    JoinedProtoExternalStateDescriptor(String name, Class<T> stateClass) {
        super(name, stateClass);
    }
}
