package tech.ytsaurus.flow.row.codec;

import com.google.protobuf.ByteString;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** The stock codec. As the benchmark's baseline it keeps the SDK's buffers, copies and reflective calls. */
public final class TypeAwareProtoWireTypedPayloadCodec implements TypedPayloadCodec {
    public static final TypeAwareProtoWireTypedPayloadCodec INSTANCE = new TypeAwareProtoWireTypedPayloadCodec();

    private TypeAwareProtoWireTypedPayloadCodec() {}

    @Override
    public <T> ByteStringCodec<T> codecFor(TypeInfo<T> typeInfo) {
        YsonCodec yson = CodecRegistry.getInstance().getYsonCodec();
        return new Reflective<>(new ReflectiveReader<>(typeInfo, yson), new ReflectiveWriter<>(typeInfo, yson));
    }

    private record Reflective<T>(ReflectiveReader<T> reader, ReflectiveWriter<T> writer) implements ByteStringCodec<T> {
        @Override
        public T decode(ByteString row) {
            return reader.read(row);
        }

        @Override
        public ByteString encode(T message) {
            return writer.write(message);
        }
    }
}
