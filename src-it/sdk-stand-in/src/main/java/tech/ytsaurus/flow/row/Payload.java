package tech.ytsaurus.flow.row;

import tech.ytsaurus.core.tables.TableSchema;

/** A raw row, a key or a row of external state. */
public class Payload {
    private final TableSchema schema;
    private final Object[] values;

    Payload(TableSchema schema, Object[] values) {
        this.schema = schema;
        this.values = values;
    }

    public <T> T get(String column, Class<T> type) {
        return get(position(schema, column), type);
    }

    @SuppressWarnings("unchecked") // Class.cast refuses primitive classes, which callers may pass.
    public <T> T get(int position, Class<T> type) {
        return (T) values[position];
    }

    public TableSchema getSchema() {
        return schema;
    }

    public PayloadBuilder toBuilder() {
        return new PayloadBuilder(schema, values.clone());
    }

    static int position(TableSchema schema, String column) {
        int position = schema.findColumn(column);
        if (position < 0) {
            throw new IllegalArgumentException("no column " + column);
        }
        return position;
    }
}
