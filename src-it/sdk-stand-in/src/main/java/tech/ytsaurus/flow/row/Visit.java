package tech.ytsaurus.flow.row;

/** A visit to a key. */
public abstract class Visit extends MessageMeta implements Keyed {
    protected Visit(Builder<?> builder) {
        super(builder);
    }
}
