package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Pairing;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.model.type.Column;
import io.github.ytflow.internal.model.type.Schema;
import io.github.ytflow.internal.model.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The keys of one YSON map in a stored value: the state class's own, or those of an entity nested in it.
 *
 * @param prefix the keys that lead to the map, such as {@code address.}; empty for the state class
 */
record StoredFields(StoredValue value, String prefix, Pairing<Column> keys) {

    /** States that share a class and its change count once. */
    static List<StoredFields> all(Release release) {
        List<StoredFields> maps = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (StoredValue value : StoredValue.all(release)) {
            Schema before = value.before().fields();
            Schema after = value.after().fields();
            if (before != null
                    && after != null
                    && seen.add(
                            Wording.subject(String.valueOf(value.after().valueClass()), new Pair<>(before, after)))) {
                collect(value, "", before, after, maps);
            }
        }
        return maps;
    }

    /** Such as {@code address.city}. */
    String path(Column key) {
        return prefix + key.name().text();
    }

    /** {@code demo.Total, the class of state "total" of "sum"}. */
    String owner() {
        return value.after().valueClass() + ", the class of " + value;
    }

    static boolean isEntity(Type type) {
        return type.core() instanceof Type.Struct struct && !struct.members().isEmpty();
    }

    private static void collect(
            StoredValue value, String prefix, Schema before, Schema after, List<StoredFields> maps) {
        Pairing<Column> keys = Pairing.of(before.columns(), after.columns()).by(ColumnChanges::nameOf);
        if (prefix.isEmpty()) {
            keys = keys.by(key -> (before.column(ColumnChanges.nameOf(key)) == null ? value.after() : value.before())
                    .fieldOf(ColumnChanges.nameOf(key)));
        }
        keys = keys.by(key -> List.of(
                        Math.max(
                                before.positionOf(ColumnChanges.nameOf(key)),
                                after.positionOf(ColumnChanges.nameOf(key))),
                        key.type().core()))
                .by(key -> key.type().core());
        StoredFields map = new StoredFields(value, prefix, keys);
        maps.add(map);
        for (Pair<Column> key : keys.pairs()) {
            if (!key.differsIn(ColumnChanges::nameOf)
                    && isEntity(key.before().type())
                    && isEntity(key.after().type())) {
                collect(value, map.path(key.after()) + ".", members(key.before()), members(key.after()), maps);
            }
        }
    }

    private static Schema members(Column entity) {
        Origin origin = entity.name().origin();
        List<Column> members = ((Type.Struct) entity.type().core())
                .members().stream()
                        .map(member -> new Column(new Name(member.name(), origin), member.type()))
                        .toList();
        return new Schema(members, origin, true);
    }
}
