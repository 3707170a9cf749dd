package tech.ytsaurus.flow.row.codec;

/** A codec over byte arrays. */
public interface ByteArrayCodec<T> extends Codec<T, byte[]> {}
