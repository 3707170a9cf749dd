package tech.ytsaurus.flow.state;

import tech.ytsaurus.flow.row.Payload;

/** One row of a joined state. */
public abstract class ReadOnlyExternalStateAccessor extends ExternalStateAccessor {
    @Override
    public void set(Payload value) {
        throw new UnsupportedOperationException("a joined state is read-only");
    }

    @Override
    public void clear() {
        set(null);
    }
}
