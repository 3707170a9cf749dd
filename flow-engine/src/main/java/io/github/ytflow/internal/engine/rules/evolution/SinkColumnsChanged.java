package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.function.Consumer;

final class SinkColumnsChanged implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "sink-columns-changed",
            Severity.ERROR,
            "A column that a sink writes is added, dropped, renamed or retyped.",
            "Flow never alters a table. A write to a queue or sorted table fails on a column that the table lacks, and a dropped column is no longer filled. New static tables take the new schema.",
            """
            // new in the class of a stream that a sink writes
            String country;""",
            "Migrate the table before the release, then accept the change in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (SinkOutput output : SinkOutput.all(release)) {
            if (output.changesColumns()) {
                String message = "the columns change in " + output.title() + ": "
                        + Wording.and(output.changes().phrasesWithOrder(output.retyped()));
                findings.accept(output.finding(INFO, message, "restore the deployed columns")
                        .withDetail(output.effects(
                                effectOnTable(output),
                                "New static tables take the new schema, and so differ from those already written.")));
            }
        }
    }

    private static String effectOnTable(SinkOutput output) {
        ColumnChanges changes = output.changes();
        boolean renamed = !changes.renamed().isEmpty();
        StringBuilder effect = new StringBuilder("The sink matches columns by name, and Flow never alters the table.");
        if (renamed || !changes.columns().added().isEmpty()) {
            effect.append(" Each write fails until the table has the new column: add it before the release.");
        }
        if (renamed || !changes.columns().removed().isEmpty()) {
            effect.append(" The old column is no longer filled, and each write fails if the table requires it.");
        }
        if (!output.retyped().isEmpty()) {
            effect.append(" A write fails on a value that the table's type does not take.");
        }
        return effect.toString();
    }
}
