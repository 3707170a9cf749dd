package io.github.ytflow.internal.model.type;

import java.util.List;
import java.util.stream.Collectors;

/** A Type V3 logical type. {@code toString} gives the canonical form, such as {@code optional<list<int64>>}. */
public sealed interface Type
        permits SimpleType,
                Type.OptionalOf,
                Type.ListOf,
                Type.DictOf,
                Type.Struct,
                Type.Tuple,
                Type.NamedVariant,
                Type.Variant,
                Type.Tagged,
                Type.Decimal,
                Type.Unknown {
    Type UNKNOWN = new Unknown();

    default WireType wireType() {
        return WireType.COMPOSITE;
    }

    default boolean isNullable() {
        return this instanceof Tagged tagged
                ? tagged.item().isNullable()
                : this instanceof OptionalOf || wireType() == WireType.NULL;
    }

    /** The type without its tags and one outer {@code optional}. */
    default Type core() {
        Type type = untagged(this);
        return type instanceof OptionalOf optional ? untagged(optional.item()) : type;
    }

    /** False where the type could not be read, which is reported once there; rules then skip the column. */
    default boolean isKnown() {
        return !(core() instanceof Unknown);
    }

    private static Type untagged(Type type) {
        return type instanceof Tagged tagged ? untagged(tagged.item()) : type;
    }

    private static String joined(String name, List<?> parts) {
        return parts.stream().map(Object::toString).collect(Collectors.joining(",", name + "<", ">"));
    }

    private static String identifier(String text) {
        return text.matches("[A-Za-z_][A-Za-z0-9_]*")
                ? text
                : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    record OptionalOf(Type item) implements Type {
        @Override
        public WireType wireType() {
            return item.isNullable() ? WireType.COMPOSITE : item.wireType();
        }

        @Override
        public String toString() {
            return "optional<" + item + ">";
        }
    }

    record ListOf(Type item) implements Type {
        @Override
        public String toString() {
            return "list<" + item + ">";
        }
    }

    record DictOf(Type key, Type value) implements Type {
        @Override
        public String toString() {
            return "dict<" + key + "," + value + ">";
        }
    }

    record Member(String name, Type type) {
        @Override
        public String toString() {
            return identifier(name) + ":" + type;
        }
    }

    record Struct(List<Member> members) implements Type {
        @Override
        public String toString() {
            return joined("struct", members);
        }
    }

    record Tuple(List<Type> elements) implements Type {
        @Override
        public String toString() {
            return joined("tuple", elements);
        }
    }

    record NamedVariant(List<Member> members) implements Type {
        @Override
        public String toString() {
            return joined("variant", members);
        }
    }

    record Variant(List<Type> elements) implements Type {
        @Override
        public String toString() {
            return joined("variant", elements);
        }
    }

    record Tagged(Type item, String tag) implements Type {
        @Override
        public WireType wireType() {
            return item.wireType();
        }

        @Override
        public String toString() {
            return "tagged<" + item + "," + identifier(tag) + ">";
        }
    }

    record Decimal(int precision, int scale) implements Type {
        @Override
        public WireType wireType() {
            return WireType.STRING;
        }

        @Override
        public String toString() {
            return "decimal(" + precision + "," + scale + ")";
        }
    }

    /** Stands for a type that is invalid, a placeholder, or declared by a class that is not at hand. */
    final class Unknown implements Type {
        private Unknown() {}

        @Override
        public String toString() {
            return "unknown";
        }
    }
}
