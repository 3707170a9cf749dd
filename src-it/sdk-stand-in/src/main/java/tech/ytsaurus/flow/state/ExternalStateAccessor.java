package tech.ytsaurus.flow.state;

import tech.ytsaurus.flow.row.Payload;

/** One row of an external state. */
public abstract class ExternalStateAccessor implements StateAccessor<Payload> {
    @Override
    public abstract Payload get();

    @Override
    public abstract Payload getOrDefault();

    @Override
    public abstract void set(Payload value);
}
