package tech.ytsaurus.flow.row.codec;

/** Converts values to and from their form on the wire. */
public interface Codec<T, W> {
    T decode(W wire);

    W encode(T value);
}
