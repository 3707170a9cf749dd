package tech.ytsaurus.flow.row;

/** A timer that has fired. */
public abstract class Timer extends MessageMeta implements Keyed {
    protected Timer(Builder<?> builder) {
        super(builder);
    }

    public abstract long getTriggerTimestamp();
}
