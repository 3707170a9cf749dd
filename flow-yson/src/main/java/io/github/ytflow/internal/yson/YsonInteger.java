package io.github.ytflow.internal.yson;

import java.util.Optional;

/** An int64, or a uint64 held in the bits of {@code value}. */
public record YsonInteger(long value, boolean unsigned, Span span, Optional<YsonMap> attributes) implements YsonNode {
    @Override
    public String describe() {
        return "the integer " + YsonText.of(this);
    }
}
