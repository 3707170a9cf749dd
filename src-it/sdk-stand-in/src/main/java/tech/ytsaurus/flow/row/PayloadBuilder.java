package tech.ytsaurus.flow.row;

import tech.ytsaurus.core.tables.TableSchema;

/** Builds a raw row; unset columns are null. */
public class PayloadBuilder {
    private final TableSchema schema;
    private Object[] values;

    public PayloadBuilder(TableSchema schema) {
        this(schema, new Object[schema.getColumnsCount()]);
    }

    PayloadBuilder(TableSchema schema, Object[] values) {
        this.schema = schema;
        this.values = values;
    }

    public PayloadBuilder set(String column, Object value) {
        values[Payload.position(schema, column)] = value;
        return this;
    }

    public Payload finish() {
        Payload payload = new Payload(schema, values);
        values = new Object[values.length];
        return payload;
    }
}
