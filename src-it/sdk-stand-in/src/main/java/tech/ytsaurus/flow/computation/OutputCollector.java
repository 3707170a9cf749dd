package tech.ytsaurus.flow.computation;

import java.util.List;
import tech.ytsaurus.flow.row.Message;

/** Takes what a callback emits. */
public interface OutputCollector {
    void addMessage(Message message);

    void addMessage(Message message, boolean distribute);

    void addMessage(Message message, AddMessageOptions options);

    void addTimer(long triggerTimestamp);

    void addTimer(long triggerTimestamp, long eventTimestamp);

    void addTimer(String timerStreamId, long triggerTimestamp, long eventTimestamp);

    OutputCollector setParentIds(List<String> parentIds);

    OutputCollector setParentIds(String... parentIds);
}
