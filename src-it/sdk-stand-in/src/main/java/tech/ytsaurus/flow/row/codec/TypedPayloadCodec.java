package tech.ytsaurus.flow.row.codec;

import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** Gives the codec of a message class; asked once for each typed stream. */
public interface TypedPayloadCodec {
    <T> ByteStringCodec<T> codecFor(TypeInfo<T> typeInfo);
}
