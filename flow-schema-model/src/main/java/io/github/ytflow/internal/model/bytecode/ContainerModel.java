package io.github.ytflow.internal.model.bytecode;

import io.github.ytflow.internal.model.bytecode.Value.Constant;
import io.github.ytflow.internal.model.bytecode.Value.Input;
import io.github.ytflow.internal.model.bytecode.Value.Items;
import io.github.ytflow.internal.model.bytecode.Value.Items.Shape;
import io.github.ytflow.internal.model.bytecode.Value.Lambda;
import io.github.ytflow.internal.model.bytecode.Value.Null;
import io.github.ytflow.internal.model.bytecode.Value.Pair;
import io.github.ytflow.internal.model.bytecode.Value.Unknown;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Makes, changes and looks into collections, maps, arrays, streams and optionals, of Java, Kotlin and Guava alike. */
final class ContainerModel {
    private static final Set<String> MUTABLE_CLASSES = Set.of(
            "java/util/ArrayList",
            "java/util/LinkedList",
            "java/util/ArrayDeque",
            "java/util/HashSet",
            "java/util/LinkedHashSet",
            "java/util/HashMap",
            "java/util/LinkedHashMap",
            "java/util/EnumMap",
            "java/util/concurrent/ConcurrentHashMap",
            "java/util/concurrent/CopyOnWriteArrayList");

    private static final Set<String> SORTED_CLASSES = Set.of("java/util/TreeMap", "java/util/TreeSet");

    private ContainerModel() {}

    static @Nullable List<Outcome> apply(Call call) {
        if (!isContainerApi(call.owner()) && !call.name().equals("clone")) {
            return null;
        }
        if (call.isConstructor()) {
            return construct(call);
        }
        if (call.owner().equals("java/util/stream/Collectors")
                && call.name().matches("to(Unmodifiable)?Map")
                && call.arity() == 2) {
            return Iteration.mapCollector(call);
        }
        Value made = call.isStatic() ? ContainerFactories.make(call) : null;
        if (made != null) {
            return call.returns(made);
        }
        Items items = call.heap().items(call.argument(0));
        if (items == null) {
            return null;
        }
        List<Outcome> outcomes = Iteration.apply(call, items);
        outcomes = outcomes != null ? outcomes : change(call, items);
        return outcomes != null ? outcomes : query(call, items);
    }

    static Value size(Items items) {
        return items.isExact() ? new Constant(items.elements().size()) : new Unknown(Type.INT_TYPE);
    }

    /** A batch is never empty. */
    static @Nullable Boolean isEmpty(Items items) {
        if (items.isExact() || (items.elements().isEmpty() && items.shape() != Shape.OPEN)) {
            return items.elements().isEmpty();
        }
        return items.shape() == Shape.BATCH ? Boolean.FALSE : null;
    }

    private static boolean isContainerApi(String owner) {
        return (owner.startsWith("java/util/") && !Libraries.isFunction(owner))
                || owner.equals("java/lang/Iterable")
                || owner.startsWith("[")
                || owner.startsWith("kotlin/collections/")
                || owner.startsWith("kotlin/sequences/")
                || owner.startsWith("kotlin/enums/")
                || owner.startsWith("kotlin/jvm/optionals/")
                || owner.startsWith("com/google/common/collect/Immutable");
    }

    private static @Nullable List<Outcome> construct(Call call) {
        boolean sorted = SORTED_CLASSES.contains(call.owner());
        if (!call.argument(0).type().getInternalName().equals(call.owner())
                || (!sorted && !MUTABLE_CLASSES.contains(call.owner()))) {
            return null;
        }
        boolean copies =
                call.arity() == 2 && call.declaredType(1).getDescriptor().startsWith("Ljava/util/");
        call.heap()
                .set(
                        call.argument(0),
                        HeapObject.ITEMS,
                        copies ? call.heap().itemsOrUnknown(call.argument(1)) : Items.EMPTY);
        if (sorted) {
            // Its order is not the one in which it is filled.
            call.heap()
                    .set(
                            call.argument(0),
                            HeapObject.ITEMS,
                            call.heap().itemsOrUnknown(call.argument(0)).loosened());
        }
        return call.returnsUnknown();
    }

    private static @Nullable List<Outcome> change(Call call, Items items) {
        Items changed = switch (call.name()) {
            case "add", "addLast", "offer" ->
                call.arity() == 2
                        ? items.plus(call.argument(1))
                        : items.plus(call.lastArgument()).loosened();
            case "addAll", "putAll" -> added(call, items);
            case "put" -> put(items, new Pair(call.argument(1), call.argument(2)), call);
            case "clear" -> Items.EMPTY;
            case "remove", "removeAll", "retainAll" -> partOf(items);
            default -> null;
        };
        if (changed == null) {
            return null;
        }
        call.heap().set(call.argument(0), HeapObject.ITEMS, changed);
        if (call.returnType().equals(Value.OBJECT) && !call.name().equals("put")) {
            changed.elements().forEach(call.heap()::release);
        }
        return call.returnsUnknown();
    }

    private static Items added(Call call, Items items) {
        Items all = items.followedBy(call.heap().itemsOrUnknown(call.lastArgument()));
        return call.arity() == 2 ? all : all.loosened();
    }

    private static Items put(Items entries, Pair entry, Call call) {
        List<Value> kept = new ArrayList<>(entries.elements());
        if (entries.isExact()) {
            kept.removeIf(old -> old instanceof Pair pair
                    && Boolean.TRUE.equals(Conditions.equal(pair.first(), entry.first(), call.run())));
        }
        return new Items(kept, entries.shape()).plus(entry);
    }

    private static @Nullable List<Outcome> query(Call call, Items items) {
        boolean isMap = call.owner().contains("Map");
        return switch (call.name()) {
            case "size" -> call.returns(isMap || isSet(call) ? Unknown.ANY : size(items));
            case "isEmpty" -> call.returns(Value.of(isEmpty(items)));
            case "isPresent" -> call.returns(Value.of(Conditions.not(isEmpty(items))));
            case "contains" -> call.returns(Value.of(contains(items, call)));
            case "containsKey" -> call.returns(Value.of(contains(parts(items, Pair::first), call)));
            case "keySet" -> view(call, parts(items, Pair::first));
            case "values" -> view(call, parts(items, Pair::second));
            case "get", "getValue" -> isMap ? lookUp(call, items, Null.VALUE) : element(call, items, call.argument(1));
            case "getOrDefault" -> lookUp(call, items, call.argument(2));
            case "orElseThrow", "first", "getFirst", "single" -> element(call, items, new Constant(0));
            case "last", "getLast" -> element(call, items, Unknown.ANY);
            case "orElse" -> orElse(call, items, call.argument(1));
            case "getOrNull" -> call.arity() == 1 ? orElse(call, items, Null.VALUE) : null;
            case "stream",
                    "parallelStream",
                    "entrySet",
                    "asSequence",
                    "asIterable",
                    "toList",
                    "toSet",
                    "toMap",
                    "copyOf",
                    "unmodifiableList",
                    "unmodifiableSet",
                    "unmodifiableMap",
                    "unmodifiableCollection",
                    "enumEntries",
                    "distinct",
                    "sequential",
                    "parallel" ->
                call.arity() == 1 || (call.owner().equals("java/util/Arrays") && isWholeCopy(call, items))
                        ? view(call, items)
                        : null;
            case "clone", "toMutableList", "toMutableMap", "toMutableSet", "toArray" ->
                call.returns(call.heap().container(call.returnType(), items));
            case "subList", "limit", "skip", "take", "drop" -> view(call, partOf(items));
            case "findFirst", "findAny" ->
                view(
                        call,
                        items.isExact()
                                ? new Items(items.elements().stream().limit(1).toList(), Shape.EXACT)
                                : items.loosened());
            case "plus", "concat" -> view(call, concatenated(call, items));
            case "collectionSizeOrDefault", "toString", "hashCode", "count" ->
                call.arity() <= 2 && !(call.lastArgument() instanceof Lambda) ? call.returnsUnknown() : null;
            default -> null;
        };
    }

    /** Messages of each stream may still be there, while a name that is gone must not be taken for present. */
    private static Items partOf(Items items) {
        return holdsOnlyInputs(items) ? items.loosened() : items.opened();
    }

    private static boolean holdsOnlyInputs(Items items) {
        return items.elements().stream().allMatch(Input.class::isInstance);
    }

    private static boolean isSet(Call call) {
        return call.argument(0).type().getInternalName().contains("Set");
    }

    private static boolean isWholeCopy(Call call, Items items) {
        return call.arity() == 2 && call.argument(1).equals(size(items));
    }

    private static Items concatenated(Call call, Items items) {
        boolean single = call.declaredType(1).equals(Value.OBJECT) || call.argument(1) instanceof Pair;
        return single
                ? items.plus(call.argument(1))
                : items.followedBy(call.heap().itemsOrUnknown(call.argument(1)));
    }

    /** A view of a container that is still being filled shows more later, which an empty one is taken to be. */
    static List<Outcome> view(Call call, Items items) {
        boolean mayGrow =
                call.name().startsWith("unmodifiable") && items.elements().isEmpty();
        return call.returns(call.heap().frozenContainer(call.returnType(), mayGrow ? Items.UNKNOWN : items));
    }

    private static Items parts(Items entries, Function<Pair, Value> part) {
        List<Value> parts = entries.elements().stream()
                .map(entry -> entry instanceof Pair pair ? part.apply(pair) : Unknown.ANY)
                .toList();
        return new Items(parts, entries.shape());
    }

    private static @Nullable Boolean contains(Items items, Call call) {
        boolean undecided = false;
        for (Value element : items.candidates()) {
            Boolean equal = Conditions.equal(element, call.argument(1), call.run());
            if (Boolean.TRUE.equals(equal) && items.isExact()) {
                return true;
            }
            undecided |= !Boolean.FALSE.equals(equal);
        }
        return undecided ? null : Boolean.FALSE;
    }

    private static List<Outcome> lookUp(Call call, Items entries, Value absent) {
        Set<Value> values = new LinkedHashSet<>();
        boolean found = false;
        for (Value entry : entries.candidates()) {
            Pair pair = entry instanceof Pair known ? known : new Pair(Unknown.ANY, Unknown.ANY);
            Boolean equal = Conditions.equal(pair.first(), call.argument(1), call.run());
            found |= Boolean.TRUE.equals(equal) && entries.isExact();
            if (!Boolean.FALSE.equals(equal)) {
                values.add(pair.second());
            }
        }
        // Which of several entries a run-time key selects may depend on the computation, so none is assumed.
        if (values.size() > 1) {
            values.forEach(call.heap()::release);
            return call.returnsUnknown();
        }
        if (!found) {
            values.add(absent);
        }
        return call.returnsOneOf(List.copyOf(values));
    }

    private static List<Outcome> element(Call call, Items items, Value index) {
        boolean inOptional = call.owner().equals("java/util/Optional");
        int position = HeapInstructions.position(items, inOptional ? new Constant(0) : index);
        if (position >= 0) {
            return call.returns(items.elements().get(position));
        }
        if (inOptional || holdsOnlyInputs(items)) {
            return call.returnsOneOf(items.candidates());
        }
        items.elements().forEach(call.heap()::release);
        return call.returnsUnknown();
    }

    private static List<Outcome> orElse(Call call, Items items, Value absent) {
        return call.returnsOneOf(
                Boolean.FALSE.equals(isEmpty(items))
                        ? items.candidates()
                        : items.plus(absent).candidates());
    }
}
