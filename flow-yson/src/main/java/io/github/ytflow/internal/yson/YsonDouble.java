package io.github.ytflow.internal.yson;

import java.util.Optional;

/** A floating-point number. */
public record YsonDouble(double value, Span span, Optional<YsonMap> attributes) implements YsonNode {
    @Override
    public String describe() {
        return "the number " + YsonText.of(this);
    }
}
