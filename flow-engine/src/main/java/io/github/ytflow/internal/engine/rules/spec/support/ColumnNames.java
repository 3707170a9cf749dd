package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.model.type.Schema;
import java.util.IdentityHashMap;

/** The column names of each schema, gathered once however many computations ask. */
public final class ColumnNames {
    private final IdentityHashMap<Schema, Names> bySchema = new IdentityHashMap<>();

    public Names of(Schema schema) {
        return bySchema.computeIfAbsent(schema, absent -> Names.ofTexts(schema.names(), schema.isComplete()));
    }
}
