package io.github.ytflow.codec.support;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import tech.ytsaurus.flow.row.codec.ByteStringCodec;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/**
 * The base of every generated codec. Generated code handles the rows that the SDK itself writes for the class.
 * Anything else goes to the SDK's codec, so odd rows and faults give exactly its results and its exceptions.
 */
public abstract class RowCodec implements ByteStringCodec<Object> {
    private static final int LARGEST_KEPT_ARRAY = 1 << 20;

    /** One pass into a work array and a copy are faster than measuring each value first. */
    private static final ThreadLocal<byte[]> WORK = new ThreadLocal<>();

    private final ByteStringCodec<Object> stock;

    protected RowCodec(Binding binding, TypeInfo<?> typeInfo, ByteStringCodec<Object> stock)
            throws IllegalAccessException {
        binding.verify(typeInfo);
        link(Reads.class, Writes.class, Utf8.class, Words.class, Window.class, UnsafeByteOperations.class);
        this.stock = stock;
    }

    /** A class that is missing or does not link must fail here, where the provider can still fall back. */
    private static void link(Class<?>... classes) throws IllegalAccessException {
        for (Class<?> type : classes) {
            MethodHandles.lookup().ensureInitialized(type);
        }
    }

    /** The most bytes that the message's row can take. */
    protected abstract long bound(Object message);

    /** Writes the row, and returns where it ends. */
    protected abstract int write(Object message, byte[] row, int at);

    protected abstract Object newMessage();

    /** Fills the message, and returns where its columns end, or a negative number for a row that it leaves. */
    protected abstract int read(Object message, byte[] row, int start, int limit);

    @Override
    public final ByteString encode(Object message) {
        try {
            byte[] work = workArray(Math.toIntExact(bound(message) + Writes.SLACK));
            return UnsafeByteOperations.unsafeWrap(Arrays.copyOf(work, write(message, work, 0)));
        } catch (RuntimeException e) {
            return stock.encode(message);
        }
    }

    private static byte[] workArray(int size) {
        byte[] work = WORK.get();
        if (work != null && work.length >= size) {
            return work;
        }
        if (size > LARGEST_KEPT_ARRAY) {
            return new byte[size];
        }
        work = new byte[Integer.highestOneBit(size - 1) << 1];
        WORK.set(work);
        return work;
    }

    @Override
    public final Object decode(ByteString row) {
        try {
            Window window = new Window();
            window.open(row);
            Object message = newMessage();
            int end = read(message, window.array, window.start, window.limit);
            if (end >= 0 && end <= window.limit) {
                return message;
            }
        } catch (Exception e) { // Also the checked exceptions of the message's constructor.
            return stock.decode(row);
        }
        return stock.decode(row);
    }
}
