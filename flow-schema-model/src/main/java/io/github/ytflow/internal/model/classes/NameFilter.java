package io.github.ytflow.internal.model.classes;

/**
 * A Bloom filter of the words that follow a slash in a constant pool: {@code model} and {@code Hit} for
 * {@code Ldemo/model/Hit;}. It rules out nearly every class that does not mention a name, in 128 bytes.
 */
final class NameFilter {
    private static final int BITS = 1024;

    private final long[] bits = new long[BITS / Long.SIZE];

    static boolean endsWord(int character) {
        return character == '/' || character == ';' || character == '<' || character == '.';
    }

    void add(byte[] text, int start, int end) {
        int i = start;
        while (i < end) {
            if (text[i++] == '/') {
                int hash = 0;
                for (; i < end && !endsWord(text[i]); i++) {
                    hash = 31 * hash + text[i];
                }
                int mixed = hash * 0x9E3779B9;
                set(mixed >>> 22);
                set((mixed >>> 12) % BITS);
            }
        }
    }

    boolean mayContain(NameFilter words) {
        for (int i = 0; i < bits.length; i++) {
            if ((words.bits[i] & ~bits[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private void set(int bit) {
        bits[bit / Long.SIZE] |= 1L << (bit % Long.SIZE);
    }
}
