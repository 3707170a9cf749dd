package io.github.ytflow.internal.model.program;

/** How something is registered. */
public enum Registrar {
    /** By an annotation that Spring's scan finds. */
    SCAN,
    /** By a call that certainly happens when the program starts. */
    CALL,
    /** By a call or bean that a branch, profile or condition may leave out, or that gives way to an earlier one. */
    CONDITIONAL,
    /** By {@code flow.yaml}. */
    STATED
}
