package tech.ytsaurus.flow.state;

/** A protobuf message under {@code external_state_managers}. */
public final class ProtoExternalStateDescriptor<T> extends StateDescriptor<T> {
    ProtoExternalStateDescriptor(String name, Class<T> stateClass) {
        super(name, stateClass);
    }
}
