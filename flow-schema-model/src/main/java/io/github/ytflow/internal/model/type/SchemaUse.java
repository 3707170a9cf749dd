package io.github.ytflow.internal.model.type;

/** What a schema describes, which decides the checks that the server makes on it. */
public enum SchemaUse {
    /** A stream: no sort order or expression, and every limit applies. */
    STREAM,
    /** A {@code group_by_schema}: only shapes and types are checked here, and the rules on keys judge the rest. */
    KEY,
    /** A table, as saved by {@code yt get PATH/@schema}. A server wrote it, so keys that we do not know are no slip. */
    TABLE
}
