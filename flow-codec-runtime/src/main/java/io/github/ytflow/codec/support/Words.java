package io.github.ytflow.codec.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Several bytes of an array at a time, little-endian. */
final class Words {
    static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle CHARS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static long get(byte[] array, int at) {
        return (long) LONGS.get(array, at);
    }

    static void set(byte[] array, int at, long word) {
        LONGS.set(array, at, word);
    }

    static int getTwo(byte[] array, int at) {
        return (char) CHARS.get(array, at);
    }

    static void setTwo(byte[] array, int at, int bytes) {
        CHARS.set(array, at, (char) bytes);
    }
}
