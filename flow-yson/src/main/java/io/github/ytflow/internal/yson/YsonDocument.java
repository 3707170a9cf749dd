package io.github.ytflow.internal.yson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A parsed file. Its nodes are ranges of its bytes, so whatever an edit does not touch is printed as it was. */
public record YsonDocument(YsonSource source, YsonNode root) {
    public byte[] print() {
        return print(List.of());
    }

    /**
     * The bytes with the edits applied. Edits may come in any order; insertions at one offset keep theirs.
     *
     * @throws IllegalArgumentException if edits overlap or lie outside the file
     */
    public byte[] print(List<YsonEdit> edits) {
        List<YsonEdit> ordered = new ArrayList<>(edits);
        ordered.sort(Comparator.comparingInt(YsonEdit::start).thenComparingInt(YsonEdit::end));
        ByteArrayOutputStream out = new ByteArrayOutputStream(source.length());
        int copied = 0;
        for (YsonEdit edit : ordered) {
            if (edit.start() < copied || edit.end() < edit.start() || edit.end() > source.length()) {
                throw new IllegalArgumentException(edit + " overlaps another edit or lies outside " + source);
            }
            out.writeBytes(source.bytes(copied, edit.start()));
            out.writeBytes(edit.text().getBytes(UTF_8));
            copied = edit.end();
        }
        out.writeBytes(source.bytes(copied, source.length()));
        return out.toByteArray();
    }
}
