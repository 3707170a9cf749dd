package io.github.ytflow.internal.model.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Spelling;
import io.github.ytflow.internal.model.type.SchemaDefect.Kind;
import io.github.ytflow.internal.yson.YsonList;
import io.github.ytflow.internal.yson.YsonMap;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonString;
import io.github.ytflow.internal.yson.YsonText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the {@code type_v3} of one column. A defect or a placeholder anywhere in it makes the whole type unknown. */
final class TypeReader {
    static final int MAX_DEPTH = 32;
    static final int MAX_NAME_BYTES = 256;
    private static final int MAX_PRECISION = 76;

    /** Where a type stands within the column's type. */
    private record Place(int depth, boolean itemOfOptional, boolean inDictKey) {
        Place inner() {
            return new Place(depth + 1, false, inDictKey);
        }
    }

    private final String column;
    private final boolean limited;
    private final Defects defects;
    private boolean decided = true;
    private int complexity;

    /** {@code limited} turns on the checks that the server makes on streams alone. */
    TypeReader(String column, boolean limited, Defects defects) {
        this.column = column;
        this.limited = limited;
        this.defects = defects;
    }

    Type read(YsonNode node) {
        Type type = type(node, new Place(0, false, false));
        return decided ? type : Type.UNKNOWN;
    }

    /** What the type that was read adds to its schema's complexity. */
    int complexity() {
        return complexity;
    }

    private Type type(YsonNode node, Place place) {
        complexity++;
        if (limited && place.depth() > MAX_DEPTH) {
            return refuse(
                    node, "has a type nested deeper than the limit of " + MAX_DEPTH + " levels", "flatten the type");
        }
        if (!(node instanceof YsonMap map)) {
            return simple(node, place);
        }
        Optional<YsonNode> name = required(keys(map, "the type_v3"), "type_name", "list, optional or another type");
        if (name.isEmpty()) {
            return Type.UNKNOWN;
        }
        String typeName = name.get().asString().orElse("");
        Keys keys = keys(map, "the " + typeName + " type", parameters(typeName));
        Type type = switch (typeName) {
            case "optional" -> optional(keys, place);
            case "list" -> new Type.ListOf(child(keys, "item", place.inner()));
            case "dict" ->
                new Type.DictOf(
                        child(keys, "key", new Place(place.depth() + 1, false, true)),
                        child(keys, "value", place.inner()));
            case "struct" -> struct(keys, place);
            case "tuple" -> new Type.Tuple(elements(keys, place));
            case "variant" -> variant(map, keys, place);
            case "tagged" -> new Type.Tagged(child(keys, "item", place.inner()), label(keys, "tag"));
            case "decimal" -> decimal(keys);
            default -> simple(name.get(), place);
        };
        // The keys beside a name that we do not know may well be right.
        if (!(type instanceof Type.Unknown)) {
            keys.reportIgnored();
        }
        return type;
    }

    private static String[] parameters(String typeName) {
        return switch (typeName) {
            case "optional", "list" -> new String[] {"item"};
            case "dict" -> new String[] {"key", "value"};
            case "struct" -> new String[] {"members", "removed_members"};
            case "tuple" -> new String[] {"elements"};
            case "variant" -> new String[] {"members", "elements"};
            case "tagged" -> new String[] {"tag", "item"};
            case "decimal" -> new String[] {"precision", "scale"};
            default -> new String[0];
        };
    }

    private Type simple(YsonNode node, Place place) {
        if (!(node instanceof YsonString name)) {
            return refuse(
                    node,
                    "has " + node.describe() + " where a type belongs",
                    "write a name such as int64, or a map such as {type_name = list; item = int64}");
        }
        SimpleType type = TypeNames.v3(name.value()).orElse(null);
        if (type == null) {
            return unknownName(name);
        }
        if (limited && place.inDictKey() && (type == SimpleType.YSON || type == SimpleType.JSON)) {
            return refuse(
                    node,
                    "has " + type + " in the key of a dict, which the server refuses",
                    "use another key type, such as utf8");
        }
        if (limited && type == SimpleType.YSON && place.depth() > 0 && !place.itemOfOptional()) {
            return refuse(
                    node,
                    "has yson that is not the direct item of an optional",
                    "write {type_name = optional; item = yson}");
        }
        return type;
    }

    private Type unknownName(YsonString name) {
        String shown = YsonText.excerpt(name.value());
        Optional<String> mapForm = TypeNames.mapForm(name.value());
        if (mapForm.isPresent()) {
            return refuse(
                    name,
                    "has the string " + shown + " as a type, but a type with parameters is a map",
                    "write " + mapForm.get());
        }
        Optional<String> meant = TypeNames.meant(name.value())
                .map(SimpleType::toString)
                .or(() -> Spelling.nearest(name.value(), TypeNames.PARAMETERISED));
        return refuse(
                name,
                "has the unknown type_v3 " + shown
                        + meant.map(text -> "; did you mean " + Phrases.quote(text) + "?")
                                .orElse(""),
                meant.map(text -> "write " + text)
                        .orElse("write a Type V3 name, such as int64, double, bool, string or utf8"));
    }

    private Type child(Keys keys, String key, Place place) {
        return required(keys, key, "a type").map(node -> type(node, place)).orElse(Type.UNKNOWN);
    }

    private Type optional(Keys keys, Place place) {
        Type item = child(keys, "item", new Place(place.depth() + 1, true, place.inDictKey()));
        if (item instanceof SimpleType) {
            complexity--;
        }
        return new Type.OptionalOf(item);
    }

    private Type struct(Keys keys, Place place) {
        if (keys.optional("removed_members").isPresent()) {
            forEachMap(keys, "removed_members", "{stable_name = x}", removed -> {
                complexity++;
                label(
                        new Keys(removed, List.of("stable_name"), "a removed member of " + column, defects),
                        "stable_name");
            });
        }
        return new Type.Struct(members(keys, place));
    }

    private Type variant(YsonMap map, Keys keys, Place place) {
        if (keys.optional("elements").isEmpty()) {
            return new Type.NamedVariant(members(keys, place));
        }
        if (keys.optional("members").isPresent()) {
            return refuse(map, "has a variant with both members and elements", "keep one of the two");
        }
        return new Type.Variant(elements(keys, place));
    }

    private List<Type.Member> members(Keys keys, Place place) {
        List<Type.Member> members = new ArrayList<>();
        Set<String> names = new HashSet<>();
        forEachMap(keys, "members", "{name = a; type = int64}", map -> {
            Keys member = new Keys(map, List.of("name", "type", "stable_name"), "a member of " + column, defects);
            String name = label(member, "name");
            if (limited && !name.isEmpty() && !names.add(name)) {
                refuse(
                        map.get("name").orElseThrow(),
                        "has two members named " + YsonText.excerpt(name),
                        "rename or remove one of them");
            }
            members.add(new Type.Member(name, child(member, "type", place.inner())));
            member.reportIgnored();
        });
        return List.copyOf(members);
    }

    private List<Type> elements(Keys keys, Place place) {
        List<Type> elements = new ArrayList<>();
        forEachMap(keys, "elements", "{type = int64}", map -> {
            Keys element = new Keys(map, List.of("type"), "an element of " + column, defects);
            elements.add(child(element, "type", place.inner()));
            element.reportIgnored();
        });
        return List.copyOf(elements);
    }

    private void forEachMap(Keys keys, String key, String example, Consumer<YsonMap> action) {
        String shape = "[" + example + "; ...]";
        required(keys, key, shape).ifPresent(node -> {
            List<YsonNode> items = node.asList().map(YsonList::items).orElse(List.of());
            Optional<YsonNode> misfit = node instanceof YsonList
                    ? items.stream().filter(item -> !(item instanceof YsonMap)).findFirst()
                    : Optional.of(node);
            misfit.ifPresentOrElse(
                    found -> refuse(
                            found,
                            "has " + found.describe() + " in its " + key + ", which must be a list of maps",
                            "write " + key + " = " + shape),
                    () -> items.forEach(item -> item.asMap().ifPresent(action)));
        });
    }

    /** A member's name or a tag. */
    private String label(Keys keys, String key) {
        YsonNode node = required(keys, key, "a string").orElse(null);
        if (node == null) {
            return "";
        }
        if (!(node instanceof YsonString label) || Defects.isPlaceholder(node)) {
            refuse(node, "has " + node.describe() + " as a " + key + " in its type", "write a string");
            return "";
        }
        int bytes = label.value().getBytes(UTF_8).length;
        if (limited && (bytes == 0 || bytes > MAX_NAME_BYTES || !label.isUtf8())) {
            refuse(
                    node,
                    "has the " + key + " " + YsonText.excerpt(label.value()) + " in its type, which is not 1 to "
                            + MAX_NAME_BYTES + " bytes of UTF-8",
                    "choose another " + key);
        }
        return label.value();
    }

    private Type decimal(Keys keys) {
        int precision = integer(keys, "precision", 1, MAX_PRECISION).orElse(MAX_PRECISION);
        return new Type.Decimal(precision, integer(keys, "scale", 0, precision).orElse(0));
    }

    private Optional<Integer> integer(Keys keys, String key, int least, int most) {
        return required(keys, key, "an integer").flatMap(node -> {
            Optional<Long> value = node.asLong()
                    .filter(number -> limited ? number >= least && number <= most : number == number.intValue());
            if (value.isEmpty()) {
                refuse(
                        node,
                        "has " + node.describe() + " as the " + key + " of a decimal",
                        "write an integer from " + least + " to " + most + ", without quotes");
            }
            return value.map(Long::intValue);
        });
    }

    private Keys keys(YsonMap map, String what, String... parameters) {
        List<String> known =
                Stream.concat(Stream.of("type_name"), Stream.of(parameters)).toList();
        return new Keys(map, known, what + " of " + column, defects);
    }

    private Optional<YsonNode> required(Keys keys, String key, String example) {
        Optional<YsonNode> value = keys.required(key, Kind.INVALID_TYPE, example);
        decided &= value.isPresent();
        return value;
    }

    private Type refuse(YsonNode at, String predicate, String fix) {
        decided = false;
        if (!Defects.isPlaceholder(at)) {
            defects.add(Kind.INVALID_TYPE, at, column + " " + predicate, fix);
        }
        return Type.UNKNOWN;
    }
}
