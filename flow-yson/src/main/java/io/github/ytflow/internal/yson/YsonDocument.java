package io.github.ytflow.internal.yson;

/** A parsed file. Its nodes are ranges of its bytes, so no layout is lost, and an edit is a change to such a range. */
public record YsonDocument(YsonSource source, YsonNode root) {
    public byte[] print() {
        return source.bytes(0, source.length());
    }
}
