package io.github.ytflow.internal.model.program;

/** A row that the code reads or builds by column. */
public sealed interface Row {
    /** The message being handled, or its raw payload. */
    record Input() implements Row {}

    /** The key of the message, timer or visit being handled. */
    record Key() implements Row {}

    /** A message builder. */
    record Output(String stream) implements Row {}

    /** The row of an external state, or a builder made from it. */
    record State(StateDescriptor descriptor) implements Row {}
}
