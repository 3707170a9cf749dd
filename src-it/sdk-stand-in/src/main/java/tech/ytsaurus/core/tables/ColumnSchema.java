package tech.ytsaurus.core.tables;

import tech.ytsaurus.typeinfo.TiType;

/** One column of a schema. */
public class ColumnSchema {
    private final String name;
    private final TiType typeV3;
    private final ColumnValueType type;
    private final ColumnSortOrder sortOrder;

    public ColumnSchema(String name, TiType typeV3) {
        this(name, typeV3, null);
    }

    public ColumnSchema(String name, TiType typeV3, ColumnSortOrder sortOrder) {
        this.name = name;
        this.typeV3 = typeV3;
        this.type = valueType(typeV3);
        this.sortOrder = sortOrder;
    }

    public ColumnSchema(String name, ColumnValueType type) {
        this(name, type, null);
    }

    public ColumnSchema(String name, ColumnValueType type, ColumnSortOrder sortOrder) {
        this(name, TiType.optional(logicalType(type)), sortOrder);
    }

    public static Builder builder(String name, TiType typeV3) {
        return new Builder(name, typeV3);
    }

    public static Builder builder(String name, ColumnValueType type) {
        return builder(name, type, false);
    }

    public static Builder builder(String name, ColumnValueType type, boolean required) {
        return new Builder(name, required ? logicalType(type) : TiType.optional(logicalType(type)));
    }

    public String getName() {
        return name;
    }

    public ColumnValueType getType() {
        return type;
    }

    public TiType getTypeV3() {
        return typeV3;
    }

    public ColumnSortOrder getSortOrder() {
        return sortOrder;
    }

    public boolean isRequired() {
        return !typeV3.isOptional();
    }

    private static TiType logicalType(ColumnValueType type) {
        return switch (type) {
            case INT64 -> TiType.int64();
            case UINT64 -> TiType.uint64();
            case DOUBLE -> TiType.doubleType();
            case BOOLEAN -> TiType.bool();
            case STRING -> TiType.string();
            case ANY, COMPOSITE -> TiType.yson();
            case NULL -> TiType.nullType();
            case MIN, THE_BOTTOM, MAX -> throw new IllegalStateException(type + " is not a column type");
        };
    }

    private static ColumnValueType valueType(TiType type) {
        return switch (type.toString().replaceFirst("^(?:optional<)?(\\w+).*", "$1")) {
            case "int8", "int16", "int32", "int64", "interval" -> ColumnValueType.INT64;
            case "uint8", "uint16", "uint32", "uint64", "date", "datetime", "timestamp" -> ColumnValueType.UINT64;
            case "float", "double" -> ColumnValueType.DOUBLE;
            case "bool" -> ColumnValueType.BOOLEAN;
            case "string", "utf8", "json", "uuid", "decimal" -> ColumnValueType.STRING;
            case "null", "void" -> ColumnValueType.NULL;
            default -> ColumnValueType.ANY;
        };
    }

    /** Builds a column. */
    public static class Builder {
        private final String name;
        private final TiType typeV3;
        private ColumnSortOrder sortOrder;

        public Builder(String name, TiType typeV3) {
            this.name = name;
            this.typeV3 = typeV3;
        }

        public Builder setSortOrder(ColumnSortOrder sortOrder) {
            this.sortOrder = sortOrder;
            return this;
        }

        public ColumnSchema build() {
            return new ColumnSchema(name, typeV3, sortOrder);
        }
    }
}
