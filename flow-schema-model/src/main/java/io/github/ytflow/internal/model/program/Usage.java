package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.base.Origin;

/**
 * One SDK call that a computation's callback can reach.
 *
 * @param origin the call's source line
 * @param site names the instruction, so that it is equal wherever several computations reach the same one
 * @param streams the stream ids of the message, timer or visit with which the call may be reached; never too few
 * @param always whether each message of those streams certainly reaches it: no undecided branch, early return or
 *     exception handler stands in between. Neither a loop over the batch nor a check that throws is a branch
 */
public record Usage(
        Action action,
        Origin origin,
        String site,
        Callback callback,
        StreamFilter streams,
        boolean always,
        Guard guard) {

    /** Why the pipeline may work although the call would fail; the weakest reason first. */
    public enum Guard {
        NONE,
        /** The call is a read, and a handler catches its exception and may carry on. */
        HANDLER,
        /** The call is behind a branch on the computation's parameters. */
        PARAMETER_TEST,
        /** The call is a read, behind a branch that follows a look at a schema. */
        SCHEMA_TEST
    }

    /** The row and batch forms of a callback are alike here. */
    public enum Callback {
        MESSAGE,
        TIMER,
        VISIT
    }
}
