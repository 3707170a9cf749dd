package io.github.ytflow.internal.yson;

import java.util.Optional;

/** {@code %true} or {@code %false}; {@link YsonNode#asBoolean} also takes the other spellings. */
public record YsonBoolean(boolean value, Span span, Optional<YsonMap> attributes) implements YsonNode {
    @Override
    public String describe() {
        return "the boolean %" + value;
    }
}
