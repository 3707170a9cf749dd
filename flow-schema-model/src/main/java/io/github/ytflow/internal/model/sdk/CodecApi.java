package io.github.ytflow.internal.model.sdk;

/** The SDK's extension point for codecs. */
public final class CodecApi {
    public static final String PROVIDER_SERVICE =
            "META-INF/services/tech.ytsaurus.flow.row.codec.CodecRegistryProvider";
    public static final String TYPE_INFO = "tech/ytsaurus/flow/typeinfo/TypeInfo";
    public static final String BYTE_STRING_CODEC = "tech/ytsaurus/flow/row/codec/ByteStringCodec";

    private CodecApi() {}
}
