package io.github.ytflow.internal.yson;

import java.util.Optional;

/** {@code #}, YSON's null. */
public record YsonEntity(Span span, Optional<YsonMap> attributes) implements YsonNode {
    @Override
    public String describe() {
        return "the entity #";
    }
}
