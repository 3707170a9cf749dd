package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.List;
import java.util.function.Consumer;

final class SinkOrderChanged implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "sink-order-changed",
            Severity.ERROR,
            "The columns that a sink writes stand in another order than in the deployed pipeline.",
            "New static tables take the new order. Queues and sorted tables match columns by name, so no value is misplaced there. It is an error because it is the only trace of a field swap in a stream that the spec does not describe.",
            """
            // deployed: Long showTime; Long clickTime;
            Long clickTime;
            Long showTime;""",
            "Restore the order, or accept the change in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (SinkOutput output : SinkOutput.all(release)) {
            ColumnChanges changes = output.changes();
            if (changes.moved().isEmpty() || output.changesColumns()) {
                continue;
            }
            String message = "the column order changes in " + output.title() + ": "
                    + Wording.and(changes.phrasesWithOrder(List.of()));
            String fix = "restore the deployed order: "
                    + String.join(", ", changes.schemas().before().names());
            findings.accept(output.finding(INFO, message, fix)
                    .withDetail(output.effects(
                            "A queue or sorted table matches columns by name, so no value is misplaced there; Flow's Java guide still asks for the table's order.",
                            "New static tables take the new order, and so differ from those already written.")));
        }
    }
}
