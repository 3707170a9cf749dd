package tech.ytsaurus.flow.typeinfo;

import com.google.protobuf.MessageLite;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import tech.ytsaurus.core.rows.YTreeSerializer;
import tech.ytsaurus.flow.row.codec.CodecRegistry;

/** A field of an entity, with its serializer. */
public class FieldDescriptor {
    private final Field field;
    private final boolean isTransient;
    private final boolean isProtobuf;
    private final YTreeSerializer<?> serializer;

    FieldDescriptor(Field field) {
        this.field = field;
        field.setAccessible(true);
        isTransient = Modifier.isTransient(field.getModifiers()) || Jpa.has(field, "Transient");
        isProtobuf = MessageLite.class.isAssignableFrom(field.getType());
        serializer = isTransient || isProtobuf
                ? null
                : CodecRegistry.getInstance().getYsonCodec().getOrCreateSerializer(field.getGenericType());
    }

    public Field getField() {
        return field;
    }

    public boolean isTransient() {
        return isTransient;
    }

    public boolean isProtobuf() {
        return isProtobuf;
    }

    public YTreeSerializer<?> getYTreeSerializer() {
        return serializer;
    }
}
