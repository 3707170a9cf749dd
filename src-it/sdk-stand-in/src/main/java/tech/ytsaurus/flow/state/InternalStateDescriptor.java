package tech.ytsaurus.flow.state;

/** A state listed in {@code internal_states}. */
public final class InternalStateDescriptor<T> extends StateDescriptor<T> {
    InternalStateDescriptor(String name, Class<T> stateClass) {
        super(name, stateClass);
    }
}
