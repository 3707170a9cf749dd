package tech.ytsaurus.flow.row;

/** An input message with its key. */
public class ExtendedMessage extends Message implements Keyed {
    private final Payload key;

    public ExtendedMessage(Builder message, Payload key) {
        super(message);
        this.key = key;
    }

    @Override
    public Payload getKey() {
        return key;
    }
}
