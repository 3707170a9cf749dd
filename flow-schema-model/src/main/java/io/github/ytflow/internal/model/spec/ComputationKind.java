package io.github.ytflow.internal.model.spec;

import java.util.Locale;

/** What a computation's class name says about it. */
public enum ComputationKind {
    TRANSFORM,
    SWIFT_MAP,
    SWIFT_SOURCE,
    TRANSFORM_SOURCE,
    /** A class from the user's own server. */
    UNKNOWN;

    public boolean isSource() {
        return this == SWIFT_SOURCE || this == TRANSFORM_SOURCE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
