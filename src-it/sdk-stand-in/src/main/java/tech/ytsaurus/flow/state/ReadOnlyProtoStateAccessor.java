package tech.ytsaurus.flow.state;

/** One protobuf message of a joined state. */
public abstract class ReadOnlyProtoStateAccessor<T> extends ProtoStateAccessor<T> {
    @Override
    public void set(T value) {
        throw new UnsupportedOperationException("a joined state is read-only");
    }

    @Override
    public void clear() {
        set(null);
    }
}
