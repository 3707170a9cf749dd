package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Spelling;
import io.github.ytflow.internal.model.type.EnumNames;
import io.github.ytflow.internal.model.type.Schema;
import io.github.ytflow.internal.model.type.SchemaReader;
import io.github.ytflow.internal.model.type.SchemaUse;
import io.github.ytflow.internal.yson.YsonInteger;
import io.github.ytflow.internal.yson.YsonList;
import io.github.ytflow.internal.yson.YsonMap;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonString;
import io.github.ytflow.internal.yson.YsonText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One map of the spec, read tolerantly: a value of the wrong shape is recorded and then counts as absent. */
final class Section {
    private final Reading reading;
    private final @Nullable Section parent;
    private final Place place;
    private final @Nullable YsonMap map;
    private final Optional<YsonMap.Entry> standIn;
    private boolean intact = true;

    Section(Reading reading, @Nullable Section parent, Place place, @Nullable YsonNode node, KnownKeys keys) {
        this.reading = reading;
        this.parent = parent;
        this.place = place;
        this.map = node instanceof YsonMap given ? given : null;
        this.standIn = map == null ? Optional.empty() : reading.checkKeys(map, place, keys);
        if (map == null && node != null && !node.isEntity()) {
            damage(node, place, "a map", "write it as {key = value; ...}");
        }
    }

    /** The key under which this map stands. */
    Name id() {
        return place.key();
    }

    /** False once a value in it, at any depth, could not be read. */
    boolean isIntact() {
        return intact;
    }

    boolean has(String key) {
        return entry(key).isPresent();
    }

    @Nullable
    Origin originOf(String key) {
        return entry(key).map(entry -> entry.key().origin()).orElse(null);
    }

    @Nullable
    YsonNode node(String key) {
        return entry(key).map(YsonMap.Entry::value).orElse(null);
    }

    void require(String key, String example) {
        if (!has(key) && (map != null || intact)) {
            reading.add(
                    SpecDefect.Kind.MISSING_KEY,
                    id().origin(),
                    placeOf(key),
                    place + " has no " + Phrases.quote(key),
                    "add it, as in: " + key + " = " + example + ";");
        }
    }

    void refuse(String key, String expected, String fix) {
        entry(key).ifPresent(entry -> reading.refuse(entry.value(), placeOf(key), expected, fix));
    }

    Section section(String key, KnownKeys keys) {
        return new Section(reading, this, placeOf(key), node(key), keys);
    }

    List<Name> keys() {
        return map == null
                ? List.of()
                : map.entries().stream().map(YsonMap.Entry::name).toList();
    }

    List<Name> keysOf(String key) {
        return section(key, KnownKeys.ANY).keys();
    }

    /** Reads each entry of the map of ids under {@code key}. */
    <T> List<T> entries(String key, String noun, KnownKeys keys, Function<Section, T> reader) {
        Section ids = section(key, KnownKeys.ANY);
        List<T> entries = new ArrayList<>();
        for (YsonMap.Entry entry : ids.map == null ? List.<YsonMap.Entry>of() : ids.map.entries()) {
            entries.add(
                    reader.apply(new Section(reading, ids, ids.place.child(entry.name(), noun), entry.value(), keys)));
        }
        return Collections.unmodifiableList(entries);
    }

    <T> Map<String, T> entriesById(String key, String noun, KnownKeys keys, Function<Section, T> reader) {
        Map<String, T> byId = new LinkedHashMap<>();
        entries(key, noun, keys, entry -> Map.entry(entry.id().text(), reader.apply(entry)))
                .forEach(entry -> byId.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(byId);
    }

    @Nullable
    Name string(String key) {
        YsonNode node = node(key);
        if (node != null && !(node instanceof YsonString)) {
            damage(node, placeOf(key), "a string", "write one value, in double quotes");
        }
        return node instanceof YsonString string ? string.name() : null;
    }

    Name className(String key, String byDefault) {
        Name className = string(key);
        if (className == null) {
            return new Name(byDefault, id().origin());
        }
        reading.addClassName(className);
        return className;
    }

    boolean listsStrings(String key) {
        return node(key) instanceof YsonList list && list.items().stream().allMatch(YsonString.class::isInstance);
    }

    /** A list of strings without its repeats. */
    List<Name> stringSet(String key) {
        Set<String> seen = new HashSet<>();
        return stringNodes(key).stream()
                .filter(item -> seen.add(item.value()))
                .map(YsonString::name)
                .toList();
    }

    List<YsonString> stringNodes(String key) {
        YsonNode node = node(key);
        if (node == null) {
            return List.of();
        }
        if (!(node instanceof YsonList list)) {
            String item = node.asString().map(YsonText::excerpt).orElse("\"a\"; \"b\"");
            damage(node, placeOf(key), "a list", "write it as [" + item + "]");
            // A lone string is what was meant to be in the list.
            return node instanceof YsonString string ? List.of(string) : List.of();
        }
        List<YsonString> strings = new ArrayList<>();
        for (YsonNode item : list.items()) {
            if (item instanceof YsonString string) {
                strings.add(string);
            } else {
                damage(item, placeOf(key), "a list of strings", "write each item in double quotes");
            }
        }
        return strings;
    }

    Flag flag(String key, boolean byDefault) {
        YsonNode node = node(key);
        if (node == null) {
            return Flag.of(byDefault, id().origin());
        }
        Optional<Boolean> value = node.asBoolean();
        if (value.isEmpty()) {
            refuse(key, "a boolean", "write %true or %false");
        }
        return value.map(given -> Flag.of(given, node.origin())).orElseGet(() -> Flag.unknown(node.origin()));
    }

    /** An enum value in snake case: the first one where absent, and empty where it cannot be read. */
    String choice(String key, List<String> values) {
        YsonNode node = node(key);
        if (node == null) {
            return values.get(0);
        }
        // Flow also takes the enum's number.
        if (node instanceof YsonInteger) {
            return "";
        }
        String written = node.asString().orElse("");
        Optional<String> value = EnumNames.spelledBy(written, values);
        if (value.isEmpty()) {
            String meant = Spelling.nearest(written, values).map(Phrases::quote).orElse("one of them");
            refuse(key, "one of " + Phrases.quoteAll(values), "write " + meant);
        }
        return value.orElse("");
    }

    @Nullable
    Quantity number(String key) {
        YsonNode node = node(key);
        Quantity number = Quantity.of(node);
        // Sizes are strings such as "10K".
        if (number == null && !(node instanceof YsonString)) {
            refuse(key, "a number", "write a number");
        }
        return number;
    }

    @Nullable
    TablePath path(String key) {
        return string(key) != null && node(key) instanceof YsonString path ? RichPaths.parse(path) : null;
    }

    @Nullable
    Schema schema(String key, SchemaUse use) {
        YsonNode node = node(key);
        return node == null
                ? null
                : SchemaReader.read(node, use, reading.correctedKey(), defect -> reading.add(defect, placeOf(key)));
    }

    private Optional<YsonMap.Entry> entry(String key) {
        if (map == null) {
            return Optional.empty();
        }
        return map.entry(key)
                .or(() -> standIn.filter(entry -> reading.correctedKey().equals(key)))
                .filter(entry -> !entry.value().isEntity());
    }

    private Place placeOf(String key) {
        return place.child(new Name(key, Objects.requireNonNullElse(originOf(key), id().origin())), "");
    }

    private void damage(YsonNode node, Place where, String expected, String fix) {
        reading.refuse(node, where, expected, fix);
        for (Section section = this; section != null; section = section.parent) {
            section.intact = false;
        }
    }
}
