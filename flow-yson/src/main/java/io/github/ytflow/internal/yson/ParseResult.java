package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.base.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Either a document, with its warnings, or an error. */
public record ParseResult(Optional<YsonDocument> document, Optional<YsonProblem> error, List<YsonProblem> warnings) {
    /** The error, if any, and the warnings. */
    public List<YsonProblem> problems() {
        return Stream.concat(error.stream(), warnings.stream()).toList();
    }

    /** For a file without which the run cannot go on: a syntax error becomes a {@link CannotRunException}. */
    public YsonDocument orThrow() {
        return document.orElseThrow(() -> {
            YsonProblem problem = error.orElseThrow();
            Origin origin = problem.origin();
            return new CannotRunException(
                    origin + ":" + origin.column() + ": " + problem.message() + "; " + problem.fix());
        });
    }
}
