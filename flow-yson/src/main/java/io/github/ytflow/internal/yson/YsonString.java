package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.Name;
import java.util.Optional;

/** A string or a key. In {@code value}, bytes that are not UTF-8 have become U+FFFD. */
public record YsonString(String value, Span span, Optional<YsonMap> attributes) implements YsonNode {
    public Name name() {
        return new Name(value, origin());
    }

    public byte[] bytes() {
        return Scalars.stringBytes(span);
    }

    public boolean isUtf8() {
        return Scalars.isUtf8(bytes());
    }

    @Override
    public String describe() {
        return "the string " + YsonText.excerpt(value);
    }
}
