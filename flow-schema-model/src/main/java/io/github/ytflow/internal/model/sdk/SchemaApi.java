package io.github.ytflow.internal.model.sdk;

import io.github.ytflow.internal.model.type.SimpleType;
import io.github.ytflow.internal.model.type.Type;

/** The YTsaurus client's classes with which code builds the schema of a raw stream. */
public final class SchemaApi {
    public static final String TABLE = "tech/ytsaurus/core/tables/TableSchema";
    public static final String TABLE_BUILDER = TABLE + "$Builder";
    public static final String COLUMN = "tech/ytsaurus/core/tables/ColumnSchema";
    public static final String COLUMN_BUILDER = COLUMN + "$Builder";
    public static final String VALUE_TYPE = "tech/ytsaurus/core/tables/ColumnValueType";
    public static final String TYPE = "tech/ytsaurus/typeinfo/TiType";

    private SchemaApi() {}

    /** Whether this method of a table schema tells which columns it has. */
    public static boolean looksAtColumns(String method) {
        return method.contains("Column");
    }

    /** The type that a {@code TiType} factory without parameters, such as {@code doubleType}, makes. */
    public static Type ofFactory(String factory) {
        String name = factory.replace("Type", "").replace("tz", "tz_");
        for (SimpleType type : SimpleType.values()) {
            if (type.name().equalsIgnoreCase(name)) {
                return type;
            }
        }
        return Type.UNKNOWN;
    }

    /** The type that a constant of {@code ColumnValueType} stands for. */
    public static Type ofValueType(String constant, boolean required) {
        Type type = switch (constant) {
            case "INT64", "UINT64", "DOUBLE", "STRING" -> SimpleType.valueOf(constant);
            case "BOOLEAN" -> SimpleType.BOOL;
            case "ANY" -> SimpleType.YSON;
            default -> Type.UNKNOWN;
        };
        return required || !type.isKnown() ? type : new Type.OptionalOf(type);
    }
}
