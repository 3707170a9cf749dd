package io.github.ytflow.internal.yson;

import io.github.ytflow.internal.base.Origin;

/** The bytes of a file from {@code start} up to, but without, {@code end}. */
public record Span(YsonSource source, int start, int end) {
    private static final int LONGEST_EXCERPT = 80;

    public Origin origin() {
        return source.origin(start);
    }

    /** As written, quotes and escapes included. */
    public String text() {
        return source.text(start, end);
    }

    /** As written, but short enough for a message and on one line. */
    public String excerpt() {
        int cut = Math.min(end, start + LONGEST_EXCERPT);
        while (cut < end && cut > start && Alphabet.continuesCodePoint(source.byteAt(cut))) {
            cut--;
        }
        return source.text(start, cut).replaceAll("\\p{Cc}+", " ") + (cut < end ? "..." : "");
    }
}
