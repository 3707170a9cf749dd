package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.yson.YsonText;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a type as the YSON value of {@code type_v3}, on one line. */
public final class TypeV3Text {
    private TypeV3Text() {}

    /** @throws IllegalArgumentException if the type, or a part of it, is unknown */
    public static String of(Type type) {
        if (type instanceof Type.OptionalOf optional) {
            return map("optional", "item = " + of(optional.item()));
        } else if (type instanceof Type.ListOf list) {
            return map("list", "item = " + of(list.item()));
        } else if (type instanceof Type.DictOf dict) {
            return map("dict", "key = " + of(dict.key()) + "; value = " + of(dict.value()));
        } else if (type instanceof Type.Struct struct) {
            return map("struct", members(struct.members()));
        } else if (type instanceof Type.NamedVariant variant) {
            return map("variant", members(variant.members()));
        } else if (type instanceof Type.Tuple tuple) {
            return map("tuple", elements(tuple.elements()));
        } else if (type instanceof Type.Variant variant) {
            return map("variant", elements(variant.elements()));
        } else if (type instanceof Type.Tagged tagged) {
            return map("tagged", "tag = " + YsonText.string(tagged.tag()) + "; item = " + of(tagged.item()));
        } else if (type instanceof Type.Decimal decimal) {
            return map("decimal", "precision = " + decimal.precision() + "; scale = " + decimal.scale());
        } else if (type instanceof SimpleType simple) {
            return simple.toString();
        }
        throw new IllegalArgumentException("an unknown type cannot be written");
    }

    private static String map(String typeName, String parameters) {
        return "{type_name = " + typeName + "; " + parameters + "}";
    }

    private static String members(List<Type.Member> members) {
        return members.stream()
                .map(member -> "{name = " + YsonText.string(member.name()) + "; type = " + of(member.type()) + "}")
                .collect(Collectors.joining("; ", "members = [", "]"));
    }

    private static String elements(List<Type> elements) {
        return elements.stream()
                .map(element -> "{type = " + of(element) + "}")
                .collect(Collectors.joining("; ", "elements = [", "]"));
    }
}
