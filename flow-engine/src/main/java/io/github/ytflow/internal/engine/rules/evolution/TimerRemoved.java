package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.function.Consumer;

final class TimerRemoved implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "timer-removed",
            Severity.ERROR,
            "A timer stream is removed or renamed.",
            "A drain keeps pending timers, and one whose stream is gone fails the job when it is loaded.",
            """
            // deployed: {timer = {}}
            timer_streams = {deadline = {}};""",
            "Keep the stream until its last timer has fired, then accept the change in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (ComputationChange computation : release.keptComputations()) {
            if (computation.isRenamed()) {
                continue;
            }
            for (Name timer : computation.timers().removed()) {
                findings.accept(
                        finding(computation.id(), timer, computation.id().origin(), "removed"));
            }
            for (Pair<Name> timer : computation.timers().differingIn(Name::text)) {
                findings.accept(finding(
                        computation.id(), timer.before(), timer.after().origin(), "renamed to " + timer.after()));
            }
        }
    }

    private static Finding finding(Name computation, Name timer, Origin place, String change) {
        return INFO.at(
                        place,
                        computation.text() + "/" + timer.text() + " " + change.replace("\"", ""),
                        "timer stream " + timer + " of " + computation + " is " + change
                                + ", so its pending timers fail the job",
                        "keep " + timer + " in timer_streams until its last timer has fired")
                .withDetail(
                        "A drain keeps pending timers, and one whose stream is gone fails the job when it is loaded.")
                .withRelated(timer.origin(), Wording.DEPLOYED);
    }
}
