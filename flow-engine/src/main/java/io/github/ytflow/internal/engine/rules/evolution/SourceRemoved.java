package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.DeployedSource;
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
        for (RetiredId source : RetiredId.all(release, ComputationChange::sources, DeployedSource::id)) {
            findings.accept(source.finding(
                            INFO, "source", "which loses its offsets", "keep the source under the id " + source.id())
                    .withDetail(
                            "Offsets are kept by the source's id. Under any other id it is read afresh, so duplicates are possible."
                                    + Wording.INFERRED));
        }
    }
}
