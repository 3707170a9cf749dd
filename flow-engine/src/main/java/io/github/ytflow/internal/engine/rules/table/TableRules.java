package io.github.ytflow.internal.engine.rules.table;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class TableRules {
    private TableRules() {}

    public static List<Rule> all() {
        return List.of(
                new MissingSourceColumn(),
                new UnknownSinkColumn(),
                new UnwrittenTableColumn(),
                new TableColumnType(),
                new TableColumnOrder(),
                new StateTableKey(),
                new UnknownTableColumn(),
                new WrongTableValueType(),
                new UnusedTable(),
                new UncheckedTableColumns());
    }
}
