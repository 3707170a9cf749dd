package io.github.ytflow.internal.engine.rules.binding;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules between a stream and what the code registers for it, in the order of the reference. */
public final class BindingRules {
    private BindingRules() {}

    public static List<Rule> all() {
        return List.of(
                new FieldOrder(),
                new MissingField(),
                new ExtraField(),
                new ColumnNameMismatch(),
                new ColumnTypeMismatch(),
                new LossyColumnType(),
                new NullabilityMismatch(),
                new CompositeColumnWrite(),
                new EnumWrittenAsYson(),
                new DifferingStreamSchemas(),
                new InvalidDerivedSchema(),
                new DuplicateStream(),
                new UnregisteredMessageClass(),
                new UnusedStreamId(),
                new UnresolvedRegistration(),
                new SchemaNotLaunched());
    }
}
