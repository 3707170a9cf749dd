package tech.ytsaurus.flow.row.codec;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.UnsafeByteOperations;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tech.ytsaurus.core.tables.ColumnValueType;
import tech.ytsaurus.flow.typeinfo.FieldDescriptor;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** Writes a message's fields as one row. */
record ReflectiveWriter<T>(TypeInfo<T> typeInfo, YsonCodec yson) {
    private static final int MAX_VALUE_BYTES = 16 << 20;

    ByteString write(T message) {
        RowBuffer row = new RowBuffer();
        CodedOutputStream out = CodedOutputStream.newInstance(row);
        List<TypeInfo.Column> columns = typeInfo.getColumns();
        try {
            out.writeUInt32NoTag(0);
            out.writeUInt32NoTag(columns.size());
            for (int id = 0; id < columns.size(); id++) {
                TypeInfo.Column column = columns.get(id);
                Object value = column.get(message);
                ColumnValueType type = value == null
                        ? ColumnValueType.NULL
                        : column.getSchema().getType();
                out.writeUInt64NoTag(id);
                out.writeRawByte((byte) type.getValue());
                writeValue(out, type, column.getDescriptor(), value);
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return row.wrap();
    }

    private void writeValue(CodedOutputStream out, ColumnValueType type, FieldDescriptor field, Object value)
            throws IOException {
        switch (type) {
            case INT64 -> out.writeSInt64NoTag(integer(field.getField().getType(), value));
            case UINT64 -> out.writeUInt64NoTag(integer(field.getField().getType(), value));
            case DOUBLE -> out.writeDoubleNoTag((Double) value);
            case BOOLEAN -> out.writeBoolNoTag((Boolean) value);
            case STRING, ANY, COMPOSITE -> writeBytes(out, field, value);
            default -> {}
        }
    }

    private static long integer(Class<?> type, Object value) {
        if (type == long.class || type == Long.class) {
            return (Long) value;
        }
        if (type == int.class || type == Integer.class) {
            return (Integer) value;
        }
        if (type == short.class || type == Short.class) {
            return (Short) value;
        }
        if (type == byte.class || type == Byte.class) {
            return (Byte) value;
        }
        throw new IllegalArgumentException(type + " cannot be written as an integer");
    }

    private void writeBytes(CodedOutputStream out, FieldDescriptor field, Object value) throws IOException {
        Class<?> type = field.getField().getType();
        byte[] bytes;
        if (type == String.class) {
            bytes = ((String) value).getBytes(StandardCharsets.UTF_8);
        } else if (type == byte[].class) {
            bytes = (byte[]) value;
        } else if (field.isProtobuf()) {
            bytes = ((MessageLite) value).toByteArray();
        } else {
            bytes = yson.encodeWithSerializer(field.getYTreeSerializer(), value);
        }
        if (bytes.length > MAX_VALUE_BYTES) {
            throw new IllegalStateException("a value of " + bytes.length + " bytes is too long");
        }
        out.writeByteArrayNoTag(bytes);
    }

    private static final class RowBuffer extends ByteArrayOutputStream {
        RowBuffer() {
            super(2048);
        }

        ByteString wrap() {
            return UnsafeByteOperations.unsafeWrap(buf, 0, count);
        }
    }
}
