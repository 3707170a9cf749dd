package tech.ytsaurus.flow.state;

/** Names a state and the class of its values. */
public abstract class StateDescriptor<T> {
    private final String name;
    private final Class<T> stateClass;

    StateDescriptor(String name, Class<T> stateClass) {
        this.name = name;
        this.stateClass = stateClass;
    }

    public String getName() {
        return name;
    }

    public Class<T> getStateClass() {
        return stateClass;
    }
}
