package io.github.ytflow.internal.yson;

import java.util.concurrent.ThreadLocalRandom;

/** The last token of each key of one map: a hash table that holds no object for a key, as a map may have millions. */
final class KeyIndex {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    // Unknown to whoever wrote the file, so that its keys cannot be made to collide.
    private final long seed = ThreadLocalRandom.current().nextLong();
    private final Tokens tokens;
    // A key's hash in the high half, its token in the low one. A key is never token 0, so 0 is a free slot.
    private long[] slots = new long[8];
    private int size;

    KeyIndex(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Returns the token that had this key before, or {@link Tokens#NONE}. */
    int put(int token) {
        String key = Scalars.string(tokens.span(token));
        int hash = hash(key);
        int slot = slotOf(key, hash);
        int earlier = tokenIn(slot);
        slots[slot] = ((long) hash << Integer.SIZE) | token;
        if (earlier == Tokens.NONE && ++size > slots.length / 4 * 3) {
            grow();
        }
        return earlier;
    }

    int find(String key) {
        return tokenIn(slotOf(key, hash(key)));
    }

    private int tokenIn(int slot) {
        return slots[slot] == 0 ? Tokens.NONE : (int) slots[slot];
    }

    private int slotOf(String key, int hash) {
        int slot = wrap(hash);
        while (slots[slot] != 0 && !holds(slots[slot], key, hash)) {
            slot = wrap(slot + 1);
        }
        return slot;
    }

    private boolean holds(long entry, String key, int hash) {
        return hashOf(entry) == hash && Scalars.string(tokens.span((int) entry)).equals(key);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = wrap(hashOf(entry));
                while (slots[slot] != 0) {
                    slot = wrap(slot + 1);
                }
                slots[slot] = entry;
            }
        }
    }

    private int wrap(int slot) {
        return slot & (slots.length - 1);
    }

    private static int hashOf(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    private int hash(String key) {
        long hash = seed;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash ^ key.charAt(i)) * MIXER;
            hash ^= hash >>> Integer.SIZE;
        }
        return (int) hash;
    }
}
