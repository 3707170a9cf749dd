package tech.ytsaurus.flow.row;

/** An input that belongs to a key. */
public interface Keyed {
    Payload getKey();
}
