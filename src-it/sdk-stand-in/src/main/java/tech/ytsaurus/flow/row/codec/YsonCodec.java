package tech.ytsaurus.flow.row.codec;

import java.lang.reflect.Type;
import tech.ytsaurus.core.rows.YTreeSerializer;

/** Converts the values that have no wire type of their own. */
public interface YsonCodec {
    YTreeSerializer<?> getOrCreateSerializer(Type type);

    byte[] encodeWithSerializer(YTreeSerializer<?> serializer, Object value);

    Object decodeWithSerializer(YTreeSerializer<?> serializer, byte[] bytes, Class<?> type);

    byte[] encode(Object value);

    Object decode(byte[] bytes, Class<?> type);
}
