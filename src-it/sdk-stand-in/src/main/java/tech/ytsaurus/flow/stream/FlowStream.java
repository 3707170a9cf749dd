package tech.ytsaurus.flow.stream;

/** A stream that the program registers. */
public interface FlowStream<T> {
    String getStreamId();

    Class<T> getMessageClass();
}
