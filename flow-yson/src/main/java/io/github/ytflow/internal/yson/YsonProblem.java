package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Related;
import java.util.List;

/** Why a file is refused, or is not read as its author meant. */
public record YsonProblem(Kind kind, Origin origin, String message, String fix, List<Related> related) {
    /** {@link #SYNTAX} is the error, and the others are warnings. */
    public enum Kind {
        SYNTAX,
        DUPLICATE_KEY,
        LOSSY_ESCAPE,
        NOT_UTF8,
        NUMBER_OUT_OF_RANGE
    }
}
