package io.github.ytflow.internal.yson;

/** Replaces the bytes from {@code start} up to {@code end} with {@code text} in UTF-8. */
public record YsonEdit(int start, int end, String text) {
    public static YsonEdit replace(Span span, String text) {
        return new YsonEdit(span.start(), span.end(), text);
    }

    public static YsonEdit insert(int offset, String text) {
        return new YsonEdit(offset, offset, text);
    }
}
