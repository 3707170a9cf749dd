package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Name;
import java.util.List;

/** Registrations that the user states because the analysis cannot resolve them. */
public record StatedRegistrations(List<Binding> streams, List<Binding> computations) {
    public static final StatedRegistrations NONE = new StatedRegistrations(List.of(), List.of());

    public record Binding(Name id, Name className) {}
}
