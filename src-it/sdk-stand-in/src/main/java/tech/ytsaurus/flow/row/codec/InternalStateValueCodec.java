package tech.ytsaurus.flow.row.codec;

/** The codec of internal state, which the stand-in only carries. */
public interface InternalStateValueCodec {}
