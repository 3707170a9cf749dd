package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.base.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Columns in order, with look-up by name. */
public final class Schema {
    private static final int COMPACT_COLUMNS = 32;

    private final List<Column> columns;
    private final Origin origin;
    private final boolean complete;
    private final boolean strict;
    private final Map<String, Integer> positions;

    public Schema(List<Column> columns, Origin origin, boolean complete) {
        this(columns, origin, complete, true);
    }

    Schema(List<Column> columns, Origin origin, boolean complete, boolean strict) {
        this.strict = strict;
        this.columns = List.copyOf(columns);
        this.origin = origin;
        this.complete = complete;
        Map<String, Integer> first = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            first.putIfAbsent(columns.get(i).name().text(), i);
        }
        // The immutable map is far smaller, but slow for many names that hash alike.
        this.positions = first.size() <= COMPACT_COLUMNS ? Map.copyOf(first) : first;
    }

    public List<Column> columns() {
        return columns;
    }

    public Origin origin() {
        return origin;
    }

    /** False where a column's name could not be read, so that positions and absences prove nothing. */
    public boolean isComplete() {
        return complete;
    }

    /** False under {@code <strict=%false>}, where a table also takes columns that it does not list. */
    public boolean isStrict() {
        return strict;
    }

    public List<String> names() {
        return columns.stream().map(column -> column.name().text()).toList();
    }

    /** The position of the first column of that name, or -1. */
    public int positionOf(String name) {
        return positions.getOrDefault(name, -1);
    }

    public @Nullable Column column(String name) {
        int position = positionOf(name);
        return position < 0 ? null : columns.get(position);
    }
}
