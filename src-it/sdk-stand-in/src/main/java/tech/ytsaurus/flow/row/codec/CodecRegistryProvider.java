package tech.ytsaurus.flow.row.codec;

/** Replaces the codecs; found through {@link java.util.ServiceLoader}. */
public interface CodecRegistryProvider {
    CodecRegistry getCodecRegistry();
}
