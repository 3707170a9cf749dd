package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.base.Spelling;
import io.github.ytflow.internal.model.type.SchemaDefect;
import io.github.ytflow.internal.yson.YsonMap;
import io.github.ytflow.internal.yson.YsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What one pass over a spec collects besides the facts themselves. */
final class Reading {
    private final List<SpecDefect> defects;
    private final List<MisspeltKey> misspeltKeys = new ArrayList<>();
    private final List<Name> classNames = new ArrayList<>();
    private final String correctedKey;
    private final Function<String, PipelineSpec> correcting;

    /**
     * @param correctedKey the key whose near misses are taken for it; empty to read the spec as Flow does
     * @param correcting reads the spec again with such a key
     */
    Reading(List<SpecDefect> textDefects, String correctedKey, Function<String, PipelineSpec> correcting) {
        this.defects = new ArrayList<>(textDefects);
        this.correctedKey = correctedKey;
        this.correcting = correcting;
    }

    /** Records the unknown keys of a map, and gives the entry that stands in for the corrected key, if any. */
    Optional<YsonMap.Entry> checkKeys(YsonMap map, Place place, KnownKeys known) {
        Optional<YsonMap.Entry> standIn = Optional.empty();
        for (YsonMap.Entry entry : known.names().isEmpty() ? List.<YsonMap.Entry>of() : map.entries()) {
            String key = entry.key().value();
            if (known.names().contains(key) || Placeholders.isPlaceholder(key)) {
                continue;
            }
            Place unknown = place.child(entry.name(), "");
            String meant = Spelling.nearest(key, known.names()).orElse(null);
            boolean meantIsAbsent = meant != null && map.entry(meant).isEmpty();
            if (meantIsAbsent && correctedKey.equals(meant)) {
                standIn = Optional.of(entry);
            } else if (meant != null && (meantIsAbsent || !known.isOpen())) {
                addMisspelt(entry.key().origin(), meant);
                add(
                        SpecDefect.Kind.MISSPELT_KEY,
                        entry.key().origin(),
                        unknown,
                        place + " has the unknown key " + entry.name() + ", which Flow ignores; did you mean "
                                + Phrases.quote(meant) + "?",
                        "rename the key to " + Phrases.quote(meant));
            } else if (!known.isOpen()) {
                add(
                        SpecDefect.Kind.UNKNOWN_KEY,
                        entry.key().origin(),
                        unknown,
                        place + " has the unknown key " + entry.name(),
                        "remove the key");
            }
        }
        return standIn;
    }

    /** Records that a node is not what its key needs, unless it is a placeholder, which may become anything. */
    void refuse(YsonNode node, Place place, String expected, String fix) {
        if (node.asString().filter(Placeholders::isPlaceholder).isEmpty()) {
            add(
                    SpecDefect.Kind.INVALID_VALUE,
                    node.origin(),
                    place,
                    place + " must be " + expected + ", but holds " + node.describe(),
                    fix);
        }
    }

    void add(SpecDefect.Kind kind, Origin origin, Place place, String message, String fix) {
        defects.add(new SpecDefect(kind, origin, place.path(), message, fix, List.of()));
    }

    void add(SchemaDefect defect, Place place) {
        SpecDefect.Kind kind = switch (defect.kind()) {
            case INVALID_TYPE -> SpecDefect.Kind.INVALID_TYPE;
            case INVALID_COLUMN -> SpecDefect.Kind.INVALID_COLUMN;
            case IGNORED_KEY -> SpecDefect.Kind.IGNORED_SCHEMA_KEY;
        };
        add(kind, defect.origin(), place, "in " + place + ", " + defect.message(), defect.fix());
        defect.meantKey().ifPresent(meant -> addMisspelt(defect.origin(), meant));
    }

    private void addMisspelt(Origin origin, String meant) {
        misspeltKeys.add(new MisspeltKey(origin, meant, () -> correcting.apply(meant)));
    }

    String correctedKey() {
        return correctedKey;
    }

    void addClassName(Name className) {
        classNames.add(className);
    }

    List<SpecDefect> defects() {
        return List.copyOf(defects);
    }

    List<MisspeltKey> misspeltKeys() {
        return List.copyOf(misspeltKeys);
    }

    List<Name> classNames() {
        return List.copyOf(classNames);
    }
}
