package tech.ytsaurus.flow.stream;

import tech.ytsaurus.core.tables.TableSchema;
import tech.ytsaurus.flow.row.Payload;
import tech.ytsaurus.flow.row.codec.ByteStringCodec;
import tech.ytsaurus.flow.row.codec.CodecRegistry;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** Makes streams. */
public final class FlowStreams {
    private FlowStreams() {}

    public static <T> FlowStream<T> typed(String streamId, Class<T> messageClass) {
        TypeInfo<T> typeInfo = new TypeInfo<>(messageClass);
        ByteStringCodec<T> codec =
                CodecRegistry.getInstance().getTypedPayloadCodec().codecFor(typeInfo);
        return new Registered<>(streamId, messageClass, typeInfo.getTableSchema(), codec);
    }

    public static FlowStream<Payload> raw(String streamId, TableSchema schema) {
        return new Registered<>(streamId, Payload.class, schema, null);
    }

    private record Registered<T>(
            String getStreamId, Class<T> getMessageClass, TableSchema getSchema, ByteStringCodec<T> getCodec)
            implements FlowStream<T> {}
}
