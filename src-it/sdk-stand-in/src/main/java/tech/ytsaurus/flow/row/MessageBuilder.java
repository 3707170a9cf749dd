package tech.ytsaurus.flow.row;

import tech.ytsaurus.core.tables.TableSchema;

/** Builds a message for a raw stream; reusable after {@link #finish}. */
public class MessageBuilder {
    private final Message.Builder message;
    private final PayloadBuilder payload;

    public MessageBuilder(String streamId, TableSchema schema) {
        message = Message.builder().setStreamId(streamId);
        payload = new PayloadBuilder(schema);
    }

    public MessageBuilder set(String column, Object value) {
        payload.set(column, value);
        return this;
    }

    public MessageBuilder setEventTimestamp(long timestamp) {
        message.setEventTimestamp(timestamp);
        return this;
    }

    public MessageBuilder setSystemTimestamp(long timestamp) {
        message.setSystemTimestamp(timestamp);
        return this;
    }

    public Message finish() {
        return message.setPayload(payload.finish()).build();
    }
}
