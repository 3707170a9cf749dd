package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.deployment.Encoding;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.model.type.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class StateFieldRenamed implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "state-field-renamed",
            Severity.ERROR,
            "A field of a `yson` state class, or of an entity in it, is stored under a new name.",
            "Stored values are found by name and unknown names are ignored, so the value silently resets for every key.",
            """
            // deployed: long count;
            long total;""",
            "Keep the stored name with `@Column(name = ...)`, or accept the loss in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (StoredFields map : StoredFields.all(release)) {
            for (Pair<Column> key : map.keys().differingIn(ColumnChanges::nameOf)) {
                findings.accept(renamed(map, key));
            }
            if (map.prefix().isEmpty()) {
                exchanged(map).ifPresent(findings);
            }
        }
    }

    private static Finding renamed(StoredFields map, Pair<Column> key) {
        String before = map.path(key.before());
        String after = map.path(key.after());
        return INFO.at(
                        key.after().name().origin(),
                        Wording.subject(map.value().id(), before, after),
                        "field " + Phrases.quote(before) + " is renamed to " + Phrases.quote(after) + " in "
                                + map.owner() + ", so its stored value silently resets",
                        "keep the stored name: @Column(name = " + key.before().name() + ")")
                .withDetail("Stored values are found by name: the old one is ignored, and lost at the next write.")
                .withRelated(key.before().name().origin(), Wording.DEPLOYED);
    }

    // The keys are all still there, but @Column has given them to other fields.
    private static Optional<Finding> exchanged(StoredFields map) {
        Encoding before = map.value().before();
        Encoding after = map.value().after();
        Set<String> oldFields = map.keys().pairs().stream()
                .map(key -> before.fieldOf(ColumnChanges.nameOf(key.before())))
                .collect(Collectors.toSet());
        List<Pair<Column>> taken = new ArrayList<>();
        List<String> phrases = new ArrayList<>();
        for (Pair<Column> key : map.keys().pairs()) {
            String name = ColumnChanges.nameOf(key.after());
            String field = after.fieldOf(name);
            if (!key.differsIn(ColumnChanges::nameOf)
                    && !field.equals(before.fieldOf(name))
                    && oldFields.contains(field)) {
                taken.add(key);
                phrases.add(field + " reads " + key.after().name());
            }
        }
        return taken.stream()
                .findFirst()
                .map(key -> INFO.at(
                                key.after().name().origin(),
                                map.value().id() + ": "
                                        + String.join(", ", phrases).replace("\"", ""),
                                "fields exchange their stored names in " + map.owner() + ": " + Wording.and(phrases),
                                "give each field the @Column name that it is deployed with")
                        .withDetail(
                                "Stored values are found by name, so each of these fields silently gets another's value.")
                        .withRelated(key.before().name().origin(), Wording.DEPLOYED));
    }
}
