package io.github.ytflow.internal.yson;

import java.util.List;
import java.util.Optional;

/** {@code [a; b]}. */
public record YsonList(List<YsonNode> items, Span span, Optional<YsonMap> attributes) implements YsonNode {
    @Override
    public String describe() {
        return "a list";
    }
}
