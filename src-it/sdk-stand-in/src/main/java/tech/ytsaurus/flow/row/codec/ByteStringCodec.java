package tech.ytsaurus.flow.row.codec;

import com.google.protobuf.ByteString;

/** A codec over protobuf's byte strings. */
public interface ByteStringCodec<T> extends Codec<T, ByteString> {}
