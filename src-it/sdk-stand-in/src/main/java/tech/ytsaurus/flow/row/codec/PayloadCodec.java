package tech.ytsaurus.flow.row.codec;

/** The codec of raw rows, which the stand-in only carries. */
public interface PayloadCodec {}
