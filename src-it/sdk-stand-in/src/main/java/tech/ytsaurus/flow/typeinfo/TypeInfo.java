package tech.ytsaurus.flow.typeinfo;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import tech.ytsaurus.core.tables.ColumnSchema;
import tech.ytsaurus.core.tables.TableSchema;

/** The columns of a message class, found by reflection. It refuses fewer classes than the SDK does. */
public class TypeInfo<T> {
    private final Class<T> messageClass;
    private final Constructor<T> constructor;
    private final List<Column> columns = new ArrayList<>();
    private final TableSchema schema;

    public TypeInfo(Class<T> messageClass) {
        if (!Jpa.has(messageClass, "Entity")) {
            throw new IllegalArgumentException(messageClass.getName() + " has no @Entity");
        }
        this.messageClass = messageClass;
        addColumns(messageClass);
        schema = TableSchema.builder()
                .addAll(columns.stream().map(Column::getSchema).toList())
                .build();
        try {
            constructor = messageClass.getDeclaredConstructor();
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(messageClass.getName() + " has no constructor without arguments", e);
        }
        constructor.setAccessible(true);
    }

    private void addColumns(Class<?> declaring) {
        if (declaring.getSuperclass() != null) {
            addColumns(declaring.getSuperclass());
        }
        for (Field field : declaring.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            boolean visible =
                    declaring == messageClass || Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
            if (visible && !Modifier.isStatic(modifiers)) {
                FieldDescriptor descriptor = new FieldDescriptor(field);
                if (!descriptor.isTransient()) {
                    columns.add(new Column(descriptor));
                }
            }
        }
    }

    public Class<T> getMessageClass() {
        return messageClass;
    }

    public TableSchema getTableSchema() {
        return schema;
    }

    public List<Column> getColumns() {
        return columns;
    }

    public T createInstance() {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new RuntimeException("cannot create " + messageClass.getName(), e);
        }
    }

    /** A column and the field behind it. */
    public static class Column {
        private final FieldDescriptor descriptor;
        private final ColumnSchema schema;

        Column(FieldDescriptor descriptor) {
            this.descriptor = descriptor;
            schema = ColumnSchemas.of(descriptor);
        }

        public ColumnSchema getSchema() {
            return schema;
        }

        public FieldDescriptor getDescriptor() {
            return descriptor;
        }

        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        public <T, V> V get(T message) {
            try {
                return (V) descriptor.getField().get(message);
            } catch (IllegalAccessException e) {
                throw new RuntimeException("cannot read " + descriptor.getField(), e);
            }
        }

        public <T> void set(T message, Object value) {
            try {
                descriptor.getField().set(message, value);
            } catch (IllegalAccessException e) {
                throw new RuntimeException("cannot set " + descriptor.getField(), e);
            }
        }
    }
}
