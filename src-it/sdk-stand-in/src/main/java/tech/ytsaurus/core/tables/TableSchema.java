package tech.ytsaurus.core.tables;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import tech.ytsaurus.typeinfo.TiType;

/** The columns of a stream or table, in order. */
public class TableSchema {
    private final List<ColumnSchema> columns;
    private final boolean strict;
    private final boolean uniqueKeys;

    private TableSchema(Builder builder) {
        columns = List.copyOf(builder.columns);
        strict = builder.strict;
        uniqueKeys = builder.uniqueKeys;
        if (new HashSet<>(getColumnNames()).size() < columns.size()) {
            throw new IllegalArgumentException("a column name is repeated in " + getColumnNames());
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder().addAll(columns).setStrict(strict).setUniqueKeys(uniqueKeys);
    }

    public List<ColumnSchema> getColumns() {
        return columns;
    }

    public final List<String> getColumnNames() {
        return columns.stream().map(ColumnSchema::getName).toList();
    }

    public int getColumnsCount() {
        return columns.size();
    }

    public int findColumn(String name) {
        return getColumnNames().indexOf(name);
    }

    /** Builds a schema. */
    public static class Builder {
        private final List<ColumnSchema> columns = new ArrayList<>();
        private boolean strict = true;
        private boolean uniqueKeys;

        public Builder addKey(String name, ColumnValueType type) {
            return add(new ColumnSchema(name, type, ColumnSortOrder.ASCENDING));
        }

        public Builder addKey(String name, TiType type) {
            return add(new ColumnSchema(name, type, ColumnSortOrder.ASCENDING));
        }

        public Builder addValue(String name, ColumnValueType type) {
            return add(new ColumnSchema(name, type));
        }

        public Builder addValue(String name, TiType type) {
            return add(new ColumnSchema(name, type));
        }

        public Builder add(ColumnSchema column) {
            columns.add(column);
            return this;
        }

        public Builder addAll(List<ColumnSchema> more) {
            columns.addAll(more);
            return this;
        }

        public Builder setStrict(boolean strict) {
            this.strict = strict;
            return this;
        }

        public Builder setUniqueKeys(boolean uniqueKeys) {
            this.uniqueKeys = uniqueKeys;
            return this;
        }

        public TableSchema build() {
            return new TableSchema(this);
        }
    }
}
