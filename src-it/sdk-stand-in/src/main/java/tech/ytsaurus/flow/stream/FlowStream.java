package tech.ytsaurus.flow.stream;

import tech.ytsaurus.core.tables.TableSchema;
import tech.ytsaurus.flow.row.codec.ByteStringCodec;

/** A stream that the program registers. */
public interface FlowStream<T> {
    String getStreamId();

    Class<T> getMessageClass();

    TableSchema getSchema();

    /** The codec of a typed stream; the stand-in has none for raw ones. */
    ByteStringCodec<T> getCodec();
}
