package tech.ytsaurus.core;

/** A 128-bit identifier. */
public final class GUID {
    private final long first;
    private final long second;

    public GUID(long first, long second) {
        this.first = first;
        this.second = second;
    }

    public long getFirst() {
        return first;
    }

    public long getSecond() {
        return second;
    }
}
