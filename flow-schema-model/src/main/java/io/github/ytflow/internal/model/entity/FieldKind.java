package io.github.ytflow.internal.model.entity;

/** The Java types that the SDK's codec tells apart. A primitive and its box are one kind. */
public enum FieldKind {
    BYTE,
    SHORT,
    INT,
    LONG,
    DOUBLE,
    BOOLEAN,
    STRING,
    BYTES,
    PROTOBUF,
    ENUM,
    INSTANT,
    FLOAT,
    /** {@code YTreeNode} and {@code YTreeMapNode}. */
    YSON_NODE,
    /** A list, set or array. */
    LIST,
    MAP,
    ENTITY,
    /** Another type with a YSON serializer, such as {@code Duration}. */
    OTHER_YSON,
    /** The SDK refuses it, or its class is not at hand. */
    UNSUPPORTED
}
