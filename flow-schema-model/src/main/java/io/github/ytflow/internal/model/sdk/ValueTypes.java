package io.github.ytflow.internal.model.sdk;

import java.util.List;
import java.util.Set;

/** The internal names of the annotations and field types to which the SDK's entity mapping gives a meaning. */
public final class ValueTypes {
    public static final List<String> ENTITY = persistence("Entity");
    public static final List<String> COLUMN = persistence("Column");
    public static final List<String> TRANSIENT = persistence("Transient");
    public static final List<String> EMBEDDABLE = persistence("Embeddable");
    public static final List<String> EMBEDDED = persistence("Embedded");

    public static final String YSON_NODE = "tech/ytsaurus/ysontree/YTreeNode";
    public static final String YSON_MAP_NODE = "tech/ytsaurus/ysontree/YTreeMapNode";
    public static final String YSON_SERIALIZABLE = "tech/ytsaurus/core/rows/YsonSerializable";
    public static final String YPATH = "tech/ytsaurus/core/cypress/YPath";
    public static final String GUID = "tech/ytsaurus/core/GUID";

    private static final String PROTOBUF = "com/google/protobuf/";
    private static final Set<String> PROTOBUF_MESSAGES = Set.of(
            "MessageLite",
            "Message",
            "AbstractMessageLite",
            "AbstractMessage",
            "GeneratedMessageLite",
            "GeneratedMessage",
            "GeneratedMessageV3",
            "GeneratedMessageLite$ExtendableMessage",
            "GeneratedMessage$ExtendableMessage",
            "GeneratedMessageV3$ExtendableMessage",
            "Any",
            "Duration",
            "Empty",
            "FieldMask",
            "Timestamp",
            "Struct",
            "Value",
            "ListValue",
            "BoolValue",
            "BytesValue",
            "DoubleValue",
            "FloatValue",
            "Int32Value",
            "Int64Value",
            "StringValue",
            "UInt32Value",
            "UInt64Value");

    private ValueTypes() {}

    /** Whether it is one of protobuf's own messages or base classes, which need no jar to be recognised. */
    public static boolean isProtobufMessage(String name) {
        return name.startsWith(PROTOBUF) && PROTOBUF_MESSAGES.contains(name.substring(PROTOBUF.length()));
    }

    /** Whether it derives {@code yson}; of these, only two have a serializer. */
    public static boolean isYsonValue(String name) {
        return name.equals(YSON_SERIALIZABLE)
                || (name.startsWith("tech/ytsaurus/ysontree/YTree")
                        && (name.endsWith("Node") || name.endsWith("NodeImpl")));
    }

    private static List<String> persistence(String simpleName) {
        return List.of("javax/persistence/".concat(simpleName), "jakarta/persistence/".concat(simpleName));
    }
}
