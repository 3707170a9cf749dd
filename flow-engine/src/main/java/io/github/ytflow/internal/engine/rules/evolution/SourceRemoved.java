package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.DeployedSource;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.function.Consumer;

final class SourceRemoved implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "source-removed",
            Severity.ERROR,
            "A source is removed, or gets a new id.",
            "Its offsets are lost. Under a new id it is read afresh, so duplicates are possible.",
            """
            // deployed: {queue = {...}}
            source_streams = {hits = {source_class_name = "NYT::NFlow::TQueueSource"}};""",
            "Keep the id, or accept the loss of the offsets in `flow.yaml`.");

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
            for (DeployedSource source : computation.sources().removed()) {
                findings.accept(
                        finding(computation.id(), source.id(), computation.id().origin(), "removed"));
            }
            for (Pair<DeployedSource> source :
                    computation.sources().differingIn(each -> each.id().text())) {
                Name id = source.after().id();
                findings.accept(finding(computation.id(), source.before().id(), id.origin(), "renamed to " + id));
            }
        }
    }

    private static Finding finding(Name computation, Name source, Origin place, String change) {
        return INFO.at(
                        place,
                        computation.text() + "/" + source.text() + " " + change.replace("\"", ""),
                        "source " + source + " of " + computation + " is " + change + ", which loses its offsets",
                        "keep the source under the id " + source)
                .withDetail(
                        "Offsets are kept by the source's id. Under any other id it is read afresh, so duplicates are possible."
                                + Wording.INFERRED)
                .withRelated(source.origin(), Wording.DEPLOYED);
    }
}
