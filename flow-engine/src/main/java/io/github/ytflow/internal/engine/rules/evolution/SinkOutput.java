package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.deployment.DeployedSink;
import io.github.ytflow.internal.engine.deployment.DeployedStream;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.model.spec.SinkSpec;
import io.github.ytflow.internal.model.type.Column;
import io.github.ytflow.internal.model.type.Schema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The columns of one stream that reach the tables of some sinks, all of which see the same change. */
record SinkOutput(List<DeployedSink> sinks, Pair<DeployedStream> stream, ColumnChanges changes) {

    static Collection<SinkOutput> all(Release release) {
        Map<Object, SinkOutput> outputs = new LinkedHashMap<>();
        for (Pair<DeployedSink> sink : release.sinks().pairs()) {
            for (Pair<DeployedStream> stream :
                    release.streamsBetween(sink.before().inputs(), sink.after().inputs())) {
                Schema before = stream.before().schema();
                Schema after = stream.after().schema();
                if (before != null && after != null) {
                    ColumnChanges changes = ColumnChanges.between(
                            sink.before().written(before), sink.after().written(after));
                    SinkOutput output = new SinkOutput(new ArrayList<>(), stream, changes);
                    outputs.computeIfAbsent(output.subject(), absent -> output)
                            .sinks()
                            .add(sink.after());
                }
            }
        }
        return outputs.values();
    }

    boolean makesStaticTables() {
        return sinks.stream().anyMatch(sink -> sink.kind() == SinkSpec.Kind.STATIC_TABLE);
    }

    /** The changes of type that a table made for the deployed stream would notice. */
    List<Pair<Column>> retyped() {
        return changes.retyped().stream()
                .filter(column -> !Retyping.isRespelling(stream, column))
                .filter(column -> makesStaticTables() || !fitsOldTable(column))
                .toList();
    }

    boolean changesColumns() {
        return !changes.phrases(retyped()).isEmpty();
    }

    /** {@code stream "a", which sink "b" of "c" writes}. */
    String title() {
        return "stream " + stream.after().id() + ", which " + Wording.and(sinks)
                + (sinks.size() == 1 ? " writes" : " write");
    }

    Finding finding(RuleInfo rule, String message, String fix) {
        return rule.at(changes.place(), subject(), message, fix)
                .withComparison(changes.comparison())
                .withRelated(stream.before().id().origin(), Wording.DEPLOYED);
    }

    /** What each kind of sink among them makes of the change. */
    String effects(String onQueueOrSortedTable, String onStaticTable) {
        return sinks.stream()
                .map(sink -> switch (sink.kind()) {
                    case QUEUE, SORTED_TABLE -> onQueueOrSortedTable;
                    case STATIC_TABLE -> onStaticTable;
                    case UNKNOWN -> "The sink's class is not a built-in one, so what it makes of this is not known.";
                })
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private String subject() {
        return Wording.subject(stream.after().id().text(), changes.schemas());
    }

    private static boolean fitsOldTable(Pair<Column> column) {
        return Retyping.isAlike(Retyping.cores(column))
                && (column.before().type().isNullable()
                        || !column.after().type().isNullable());
    }
}
