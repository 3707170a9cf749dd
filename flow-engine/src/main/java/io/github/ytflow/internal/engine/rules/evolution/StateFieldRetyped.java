package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.model.type.Column;
import io.github.ytflow.internal.model.type.SimpleType;
import io.github.ytflow.internal.model.type.Type;
import io.github.ytflow.internal.model.type.WireType;
import java.util.function.Consumer;

final class StateFieldRetyped implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "state-field-retyped",
            Severity.ERROR,
            "A field of a `yson` state class, or of an entity in it, gets a type that may not read its stored values.",
            "Reading an old row may throw or cut the value. A wider integer, and a change between a primitive and its box, are safe.",
            """
            // deployed: long count;
            String count;""",
            "Keep the type, and add a field under a new name for the new one.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (StoredFields map : StoredFields.all(release)) {
            for (Pair<Column> key : map.keys().pairs()) {
                Pair<Type> types = Retyping.cores(key);
                if (!key.differsIn(ColumnChanges::nameOf) && !reads(types.before(), types.after())) {
                    String path = map.path(key.after());
                    findings.accept(INFO.at(
                                    key.after().name().origin(),
                                    Wording.subject(map.value().id() + ": " + path, types.before(), types.after()),
                                    "field " + Phrases.quote(path) + " goes from " + types.before() + " to "
                                            + types.after() + " in " + map.owner(),
                                    "keep the deployed type, and add a field under a new name for the new one")
                            .withDetail("Old rows keep the old type, and reading one may throw or cut the value."
                                    + Wording.INFERRED)
                            .withRelated(key.before().name().origin(), Wording.DEPLOYED));
                }
            }
        }
    }

    private static boolean reads(Type before, Type after) {
        if (before instanceof Type.ListOf old && after instanceof Type.ListOf list) {
            return reads(old.item().core(), list.item().core());
        }
        if (before instanceof Type.DictOf old && after instanceof Type.DictOf dict) {
            return reads(old.value().core(), dict.value().core());
        }
        // A nested entity is compared field by field.
        return !before.isKnown()
                || !after.isKnown()
                || (StoredFields.isEntity(before) && StoredFields.isEntity(after))
                || Retyping.isAlikeOrWider(new Pair<>(stored(before), stored(after)));
    }

    // An unsigned type is only a columnDefinition on a long, and the serializer goes by the Java type.
    private static Type stored(Type type) {
        return type.wireType() == WireType.UINT64 && type != SimpleType.TIMESTAMP ? SimpleType.INT64 : type;
    }
}
