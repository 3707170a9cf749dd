package tech.ytsaurus.flow.row;

/** What messages, timers and visits have in common. */
public class MessageMeta {
    private final String messageId;
    private final String streamId;
    private final long eventTimestamp;
    private final long systemTimestamp;

    MessageMeta(Builder<?> builder) {
        messageId = builder.messageId;
        streamId = builder.streamId;
        eventTimestamp = builder.eventTimestamp;
        systemTimestamp = builder.systemTimestamp;
    }

    public String getMessageId() {
        return messageId;
    }

    public String getStreamId() {
        return streamId;
    }

    public long getEventTimestamp() {
        return eventTimestamp;
    }

    public long getSystemTimestamp() {
        return systemTimestamp;
    }

    /** Sets the common part. */
    public abstract static class Builder<B extends Builder<B>> {
        private String messageId;
        private String streamId;
        private long eventTimestamp;
        private long systemTimestamp;

        public B setMessageId(String messageId) {
            this.messageId = messageId;
            return self();
        }

        public B setStreamId(String streamId) {
            this.streamId = streamId;
            return self();
        }

        public B setEventTimestamp(long eventTimestamp) {
            this.eventTimestamp = eventTimestamp;
            return self();
        }

        public B setSystemTimestamp(long systemTimestamp) {
            this.systemTimestamp = systemTimestamp;
            return self();
        }

        @SuppressWarnings("unchecked")
        B self() {
            return (B) this;
        }
    }
}
