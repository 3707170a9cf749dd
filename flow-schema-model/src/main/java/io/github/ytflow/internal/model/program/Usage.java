package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Origin;

/**
 * One SDK call that a computation's callback can reach.
 *
 * @param origin the call's source line
 * @param site names the instruction, so that it is equal wherever several computations reach the same one
 * @param streams the stream ids of the message, timer or visit with which the call may be reached; never too few
 * @param always whether each message of those streams certainly reaches it: no undecided branch, early exit or
 *     exception handler stands in between. A loop over the batch is no branch
 */
public record Usage(
        Action action,
        Origin origin,
        String site,
        Callback callback,
        StreamFilter streams,
        boolean always,
        Guard guard) {

    /** How the code provides for a {@code get} of a column that is not there; the weakest first. */
    public enum Guard {
        NONE,
        /** A handler catches the exception and may carry on. */
        HANDLER,
        /** The call is behind a branch that follows a look at a schema. */
        SCHEMA_TEST
    }

    /** The row and batch forms of a callback are alike here. */
    public enum Callback {
        MESSAGE,
        TIMER,
        VISIT
    }
}
