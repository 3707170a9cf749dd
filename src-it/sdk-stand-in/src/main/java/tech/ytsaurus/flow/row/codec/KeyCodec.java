package tech.ytsaurus.flow.row.codec;

/** The codec of keys, which the stand-in only carries. */
public interface KeyCodec {}
