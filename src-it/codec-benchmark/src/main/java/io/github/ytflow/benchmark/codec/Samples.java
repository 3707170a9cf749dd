package io.github.ytflow.benchmark.codec;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.List;
import java.util.Random;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** Seeded values, the same for every contender. */
final class Samples {
    private static final int LONG_TEXT = 4096;
    private static final String CYRILLIC = "абвгдежзиклмнопрстуф ";
    private static final String ASCII = "abcdefghijklmnopqrstuvwxyz0123456789-/ ";

    private final Random random = new Random(1);
    private final RowShape shape;
    private final TypeInfo<?> info;

    Samples(RowShape shape, TypeInfo<?> info) {
        this.shape = shape;
        this.info = info;
    }

    Object nextEntity() {
        Object entity = info.createInstance();
        for (TypeInfo.Column column : info.getColumns()) {
            Class<?> type = column.getDescriptor().getField().getType();
            boolean isNull = shape == RowShape.MIXED && !type.isPrimitive() && random.nextInt(10) == 0;
            column.set(entity, isNull ? null : value(column, type));
        }
        return entity;
    }

    Message asProtobuf(Object entity) {
        Message.Builder builder = shape.prototype().newBuilderForType();
        List<FieldDescriptor> fields = builder.getDescriptorForType().getFields();
        for (FieldDescriptor field : fields) {
            Object value = info.getColumns().get(field.getIndex()).get(entity);
            if (value instanceof byte[] bytes) {
                builder.setField(field, ByteString.copyFrom(bytes));
            } else if (value instanceof Short number) {
                builder.setField(field, number.intValue());
            } else if (value != null) {
                builder.setField(field, value);
            }
        }
        return builder.build();
    }

    private Object value(TypeInfo.Column column, Class<?> type) {
        return switch (type.getSimpleName()) {
            case "long", "Long" -> random.nextLong(1L << random.nextInt(1, 48));
            case "int", "Integer" -> random.nextInt(-100, 1 << random.nextInt(1, 24));
            case "short" -> (short) random.nextInt(Short.MAX_VALUE);
            case "double", "Double" -> random.nextDouble();
            case "boolean", "Boolean" -> random.nextBoolean();
            case "byte[]" -> ByteString.copyFromUtf8(text(ASCII, 16)).toByteArray();
            default ->
                text(
                        column.getSchema().getName().equals("city") ? CYRILLIC : ASCII,
                        shape == RowShape.TEXT ? LONG_TEXT : random.nextInt(8, 40));
        };
    }

    private String text(String alphabet, int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }
}
