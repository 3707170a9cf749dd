package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Origin;

/** Something that the analysis could not work out; {@code why} is a clause that stands alone. */
public record Unresolved(Subject subject, Origin origin, String why) {
    public enum Subject {
        STREAM,
        COMPUTATION
    }
}
