package tech.ytsaurus.flow.row.codec;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.ytsaurus.core.StringValueEnum;
import tech.ytsaurus.core.rows.YTreeSerializer;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** Converts one Java type to and from a YSON tree, in which null is {@code #}. */
record TreeSerializer(Function<Object, Object> toTree, Function<Object, Object> fromTree)
        implements YTreeSerializer<Object> {
    /** @throws IllegalArgumentException for a type that the stand-in cannot convert */
    static TreeSerializer of(Type type) {
        if (type instanceof ParameterizedType generic) {
            return container(generic);
        }
        Class<?> raw = (Class<?>) type;
        if (raw.isEnum()) {
            return enumeration(raw);
        }
        if (raw.isArray() && raw != byte[].class) {
            return array(raw.getComponentType());
        }
        return switch (raw.getName()) {
            case "long", "java.lang.Long" -> integer(value -> value);
            case "int", "java.lang.Integer" -> integer(Math::toIntExact);
            case "short", "java.lang.Short" -> integer(Long::shortValue);
            case "byte", "java.lang.Byte" -> integer(Long::byteValue);
            case "double", "java.lang.Double" -> real(value -> value);
            case "float", "java.lang.Float" -> real(Double::floatValue);
            case "boolean", "java.lang.Boolean" ->
                new TreeSerializer(Boolean.class::cast, tree -> tree != null && (Boolean) tree);
            case "java.lang.String" ->
                new TreeSerializer(value -> bytes((String) value), tree -> tree == null ? "" : text(tree));
            case "[B" -> new TreeSerializer(byte[].class::cast, byte[].class::cast);
            case "java.time.Instant" ->
                new TreeSerializer(
                        value -> ((Instant) value).toEpochMilli(), tree -> Instant.ofEpochMilli((Long) tree));
            case "java.time.Duration" ->
                new TreeSerializer(value -> ((Duration) value).toMillis(), tree -> Duration.ofMillis((Long) tree));
            default -> entity(new TypeInfo<>(raw));
        };
    }

    private static TreeSerializer integer(Function<Long, Object> narrow) {
        return new TreeSerializer(
                value -> ((Number) value).longValue(), tree -> narrow.apply(tree == null ? 0 : (Long) tree));
    }

    private static TreeSerializer real(Function<Double, Object> narrow) {
        return new TreeSerializer(
                value -> ((Number) value).doubleValue(),
                tree -> narrow.apply(tree == null ? 0 : ((Number) tree).doubleValue()));
    }

    private static TreeSerializer enumeration(Class<?> type) {
        Function<Object, String> name =
                constant -> constant instanceof StringValueEnum valued ? valued.value() : ((Enum<?>) constant).name();
        Map<String, Object> byName =
                Arrays.stream(type.getEnumConstants()).collect(Collectors.toMap(name, constant -> constant));
        return new TreeSerializer(
                value -> bytes(name.apply(value)),
                tree -> tree == null
                        ? null
                        : Optional.ofNullable(byName.get(text(tree)))
                                .orElseThrow(
                                        () -> new IllegalArgumentException(type.getName() + " has no " + text(tree))));
    }

    private static TreeSerializer array(Class<?> itemType) {
        TreeSerializer item = of(itemType);
        return new TreeSerializer(
                value -> IntStream.range(0, Array.getLength(value))
                        .mapToObj(i -> item.toTree.apply(Array.get(value, i)))
                        .toList(),
                tree -> {
                    List<?> items = (List<?>) tree;
                    Object array = Array.newInstance(itemType, items.size());
                    for (int i = 0; i < items.size(); i++) {
                        Array.set(array, i, item.fromTree.apply(items.get(i)));
                    }
                    return array;
                });
    }

    private static TreeSerializer container(ParameterizedType type) {
        Type[] arguments = type.getActualTypeArguments();
        if (type.getRawType().equals(List.class)) {
            return collection(of(arguments[0]), ArrayList::new);
        }
        if (type.getRawType().equals(Set.class)) {
            return collection(of(arguments[0]), HashSet::new);
        }
        if (type.getRawType().equals(Map.class) && arguments[0].equals(String.class)) {
            TreeSerializer item = of(arguments[1]);
            return new TreeSerializer(value -> mapValues(value, item.toTree), tree -> mapValues(tree, item.fromTree));
        }
        throw new IllegalArgumentException("no serializer for " + type);
    }

    private static TreeSerializer collection(TreeSerializer item, Supplier<Collection<Object>> factory) {
        return new TreeSerializer(
                value -> ((Collection<?>) value).stream().map(item.toTree).toList(),
                tree -> ((List<?>) tree).stream().map(item.fromTree).collect(Collectors.toCollection(factory)));
    }

    private static Map<Object, Object> mapValues(Object source, Function<Object, Object> convert) {
        if (!(source instanceof Map<?, ?> map)) {
            throw new UnsupportedOperationException("not a map");
        }
        Map<Object, Object> converted = new LinkedHashMap<>();
        map.forEach((key, value) -> converted.put(key, convert.apply(value)));
        return converted;
    }

    private static TreeSerializer entity(TypeInfo<?> entity) {
        return new TreeSerializer(value -> entityToTree(entity, value), tree -> entityFromTree(entity, tree));
    }

    private static Object entityToTree(TypeInfo<?> entity, Object instance) {
        Map<String, Object> tree = new LinkedHashMap<>();
        for (TypeInfo.Column column : entity.getColumns()) {
            Object value = column.get(instance);
            tree.put(
                    column.getSchema().getName(),
                    value == null ? null : serializer(column).toTree.apply(value));
        }
        return tree;
    }

    private static Object entityFromTree(TypeInfo<?> entity, Object tree) {
        if (!(tree instanceof Map<?, ?> members)) {
            throw new IllegalArgumentException("an entity is read from a map");
        }
        Object instance = entity.createInstance();
        for (TypeInfo.Column column : entity.getColumns()) {
            Object member = members.get(column.getSchema().getName());
            column.set(
                    instance,
                    member == null ? null : serializer(column).fromTree.apply(member));
        }
        return instance;
    }

    private static TreeSerializer serializer(TypeInfo.Column column) {
        return (TreeSerializer) column.getDescriptor().getYTreeSerializer();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String text(Object tree) {
        return new String((byte[]) tree, StandardCharsets.UTF_8);
    }
}
