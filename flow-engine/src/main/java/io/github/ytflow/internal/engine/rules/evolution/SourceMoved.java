package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.DeployedSource;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.List;
import java.util.function.Consumer;

final class SourceMoved implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "source-moved",
            Severity.ERROR,
            "A source reads another cluster or path, or has another class.",
            "Flow deletes its offsets and reads the new source afresh, so duplicates are possible. Where a placeholder or an implied cluster may make the two paths one table, it is a warning.",
            """
            // deployed: <cluster=east>//home/ads/hits
            parameters = {queue_path = "<cluster=west>//home/ads/hits"};""",
            "Restore the source, or accept the loss of its offsets in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (ComputationChange computation : release.keptComputations()) {
            for (Pair<DeployedSource> source : computation.sources().pairs()) {
                if (!computation.isRenamed()
                        && !source.differsIn(each -> each.id().text())) {
                    check(computation.id(), source, findings);
                }
            }
        }
    }

    private static void check(Name computation, Pair<DeployedSource> source, Consumer<Finding> findings) {
        DeployedSource before = source.before();
        DeployedSource after = source.after();
        PathChange change = PathChange.of(before.paths(), after.paths());
        if (change.isMove()) {
            Pair<List<String>> paths = new Pair<>(Release.texts(before.paths()), Release.texts(after.paths()));
            findings.accept(change.weigh(
                    finding(computation, source, after.paths().get(0).origin(), paths)));
        } else if (source.differsIn(DeployedSource::className)) {
            Pair<List<String>> classes = new Pair<>(List.of(before.className()), List.of(after.className()));
            findings.accept(finding(computation, source, after.id().origin(), classes));
        }
    }

    private static Finding finding(
            Name computation, Pair<DeployedSource> source, Origin place, Pair<List<String>> ends) {
        Name id = source.after().id();
        return INFO.at(
                        place,
                        Wording.subject(
                                computation.text() + "/" + id.text(),
                                String.join(", ", ends.before()),
                                String.join(", ", ends.after())),
                        "source " + id + " of " + computation + " changes from " + Phrases.quoteAll(ends.before())
                                + " to " + Phrases.quoteAll(ends.after()) + ", which loses its offsets",
                        "restore the deployed source")
                .withDetail("Flow deletes the offsets and reads the new source afresh, so duplicates are possible.")
                .withRelated(source.before().id().origin(), Wording.DEPLOYED);
    }
}
