package io.github.ytflow.internal.model.bytecode;

/** Which stream the message being handled comes from. A callback is followed once for each id that it tests for. */
record Focus(Kind kind, String id) {
    static final Focus OTHER = new Focus(Kind.OTHER, "");
    static final Focus ANY = new Focus(Kind.ANY, "");
    static final Focus AFTER_BATCH = new Focus(Kind.AFTER_BATCH, "");

    enum Kind {
        NAMED,
        /** A stream that the callback never names. */
        OTHER,
        ANY,
        /** The loop over the batch has ended, which takes no message away from the loop's body. */
        AFTER_BATCH
    }

    static Focus named(String id) {
        return new Focus(Kind.NAMED, id);
    }

    boolean isOneStream() {
        return kind == Kind.NAMED || kind == Kind.OTHER;
    }
}
