package tech.ytsaurus.flow.row.codec;

import java.lang.reflect.Type;
import tech.ytsaurus.core.rows.YTreeSerializer;

/** The stock YSON codec: a value becomes a tree of longs, doubles, booleans, bytes, lists and maps, and then YSON. */
final class BinaryYsonCodec implements YsonCodec {
    @Override
    public YTreeSerializer<?> getOrCreateSerializer(Type type) {
        return TreeSerializer.of(type);
    }

    @Override
    public byte[] encodeWithSerializer(YTreeSerializer<?> serializer, Object value) {
        return YsonWriter.write(((TreeSerializer) serializer).toTree().apply(value));
    }

    @Override
    public Object decodeWithSerializer(YTreeSerializer<?> serializer, byte[] bytes, Class<?> type) {
        return ((TreeSerializer) serializer).fromTree().apply(YsonParser.parse(bytes));
    }

    @Override
    public byte[] encode(Object value) {
        return encodeWithSerializer(getOrCreateSerializer(value.getClass()), value);
    }

    @Override
    public Object decode(byte[] bytes, Class<?> type) {
        return decodeWithSerializer(getOrCreateSerializer(type), bytes, type);
    }
}
