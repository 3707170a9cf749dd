package io.github.ytflow.internal.model.entity;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;

/**
 * A class as the SDK maps it.
 *
 * @param className the binary name, such as {@code demo.Outer$Hit}
 * @param fields one for each column, in column order
 * @param usable false where the SDK refuses the class, or its columns are not all known, which is reported once
 */
public record Entity(String className, Origin origin, List<EntityField> fields, boolean usable) {
    public Schema schema() {
        return new Schema(fields.stream().map(EntityField::column).toList(), origin, usable);
    }
}
