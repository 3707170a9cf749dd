package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import java.util.Optional;

/**
 * A value with its place. Nodes are views that are made on demand, so that a large file stays small in memory: compare
 * their spans, not the nodes.
 */
public sealed interface YsonNode
        permits YsonMap, YsonList, YsonString, YsonInteger, YsonDouble, YsonBoolean, YsonEntity {
    /** The value with its brackets or quotes, without its attributes. */
    Span span();

    /** The {@code <...>} before the value. */
    Optional<YsonMap> attributes();

    /** For messages: {@code a map}, {@code the string "x"}. */
    String describe();

    default Origin origin() {
        return span().origin();
    }

    /** Empty for a value of another kind, as are the other {@code as} methods. */
    default Optional<YsonMap> asMap() {
        return this instanceof YsonMap map ? Optional.of(map) : Optional.empty();
    }

    default Optional<YsonList> asList() {
        return this instanceof YsonList list ? Optional.of(list) : Optional.empty();
    }

    default Optional<String> asString() {
        return this instanceof YsonString string ? Optional.of(string.value()) : Optional.empty();
    }

    default Optional<Name> asName() {
        return this instanceof YsonString string ? Optional.of(string.name()) : Optional.empty();
    }

    /** A signed or unsigned integer that fits a {@code long}. */
    default Optional<Long> asLong() {
        return this instanceof YsonInteger integer && (!integer.unsigned() || integer.value() >= 0)
                ? Optional.of(integer.value())
                : Optional.empty();
    }

    /** What C++ takes for a boolean: {@code %true}, the string {@code true} and the integer 1; likewise false. */
    default Optional<Boolean> asBoolean() {
        if (this instanceof YsonBoolean bool) {
            return Optional.of(bool.value());
        }
        return switch (asString().or(() -> asLong().map(String::valueOf)).orElse("")) {
            case "true", "1" -> Optional.of(true);
            case "false", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /** Whether this is {@code #}. */
    default boolean isEntity() {
        return this instanceof YsonEntity;
    }
}
