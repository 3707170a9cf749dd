package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.Rule;
import io.github.ytflow.internal.model.program.Action;
import java.util.function.Consumer;

/** Says what the analysis could not follow. */
final class UndecidedCode implements Rule {
    private static final RuleInfo INFO = new RuleInfo(
            "undecided-code",
            Severity.NOTE,
            "A name is computed at run time, or the code goes where the analysis cannot follow.",
            "Perhaps nothing. That call was not checked.",
            "message.get(parameters.get(\"column\").stringValue(), Long.class)",
            "None is needed. A constant name can be checked.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Pipeline pipeline, Consumer<Finding> findings) {
        for (Reached reached : Reached.all(pipeline)) {
            if (reached.action() instanceof Action.Undecided undecided) {
                findings.accept(reached.finding(
                        INFO,
                        undecided.why(),
                        "is not checked here: " + undecided.why(),
                        "none is needed; constant names in the project's own code can be checked"));
            }
        }
    }
}
