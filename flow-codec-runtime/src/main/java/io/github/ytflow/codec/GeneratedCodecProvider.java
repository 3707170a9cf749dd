package io.github.ytflow.codec;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tech.ytsaurus.flow.row.codec.ByteStringCodec;
import tech.ytsaurus.flow.row.codec.CodecRegistry;
import tech.ytsaurus.flow.row.codec.CodecRegistryProvider;
import tech.ytsaurus.flow.row.codec.TypedPayloadCodec;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/**
 * Gives each message class its generated codec, or else the SDK's.
 *
 * <p>Every module that generates codecs carries a copy, and any one copy must serve them all. So this is a single
 * class file that knows only how a codec is named, and that its constructor throws when the class has changed.
 */
public final class GeneratedCodecProvider implements CodecRegistryProvider, TypedPayloadCodec {
    private final Map<Class<?>, ByteStringCodec<?>> codecs = new ConcurrentHashMap<>();

    @Override
    public CodecRegistry getCodecRegistry() {
        CodecRegistry stock = CodecRegistry.DEFAULT;
        return new CodecRegistry(
                stock.getKeyCodec(),
                stock.getInternalStateValueCodec(),
                stock.getPayloadCodec(),
                this,
                stock.getYsonCodec());
    }

    @Override
    @SuppressWarnings("unchecked") // Each codec is kept under its own message class.
    public <T> ByteStringCodec<T> codecFor(TypeInfo<T> typeInfo) {
        ByteStringCodec<?> known = codecs.get(typeInfo.getMessageClass());
        return (ByteStringCodec<T>) (known != null ? known : load(typeInfo));
    }

    /** Holds no lock, because it runs the static initialisers of the user's enums. */
    private ByteStringCodec<?> load(TypeInfo<?> typeInfo) {
        Class<?> messageClass = typeInfo.getMessageClass();
        ByteStringCodec<?> stock = CodecRegistry.DEFAULT.getTypedPayloadCodec().codecFor(typeInfo);
        try {
            Optional<Class<?>> generated = find(messageClass, messageClass).or(() -> find(messageClass, getClass()));
            ByteStringCodec<?> codec = generated.isEmpty()
                    ? stock
                    : (ByteStringCodec<?>) generated
                            .get()
                            .getConstructor(TypeInfo.class, ByteStringCodec.class)
                            .newInstance(typeInfo, stock);
            codecs.putIfAbsent(messageClass, codec);
            return codec;
        } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
            if (codecs.putIfAbsent(messageClass, stock) == null) {
                warn(messageClass, e);
            }
            return stock;
        }
    }

    private static Optional<Class<?>> find(Class<?> messageClass, Class<?> neighbour) {
        String name = "io.github.ytflow.codec.generated." + messageClass.getName() + "Codec";
        try {
            return Optional.of(Class.forName(name, false, neighbour.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private static void warn(Class<?> messageClass, Throwable failure) {
        Throwable reason = failure.getCause() == null ? failure : failure.getCause();
        System.getLogger(GeneratedCodecProvider.class.getName())
                .log(
                        System.Logger.Level.WARNING,
                        messageClass.getName() + " uses the SDK's codec, because its generated one does not fit ("
                                + reason + "); run flow:generate-codecs again");
    }
}
