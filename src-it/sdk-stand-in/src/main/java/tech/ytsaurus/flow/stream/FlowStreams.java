package tech.ytsaurus.flow.stream;

import tech.ytsaurus.core.tables.TableSchema;
import tech.ytsaurus.flow.row.Payload;

/** Makes streams. */
public final class FlowStreams {
    private FlowStreams() {}

    public static <T> FlowStream<T> typed(String streamId, Class<T> messageClass) {
        return new Registered<>(streamId, messageClass);
    }

    public static FlowStream<Payload> raw(String streamId, TableSchema schema) {
        return new Registered<>(streamId, Payload.class);
    }

    private record Registered<T>(String getStreamId, Class<T> getMessageClass) implements FlowStream<T> {}
}
