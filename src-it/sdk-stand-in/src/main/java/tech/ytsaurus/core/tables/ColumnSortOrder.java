package tech.ytsaurus.core.tables;

/** The order of a key column. */
public enum ColumnSortOrder {
    ASCENDING,
    DESCENDING
}
