package io.github.ytflow.internal.yson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A parsed file. Its nodes are ranges of its bytes, so no layout is lost, and an edit is a change to such a range. */
public record YsonDocument(YsonSource source, YsonNode root) {
    public byte[] print() {
        return source.bytes(0, source.length());
    }
}
