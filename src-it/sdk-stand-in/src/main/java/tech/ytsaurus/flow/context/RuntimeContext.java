package tech.ytsaurus.flow.context;

import java.util.Map;
import tech.ytsaurus.flow.row.MessageBuilder;
import tech.ytsaurus.ysontree.YTreeNode;

/** What a callback can ask of the worker. */
public interface RuntimeContext extends StatefulContext {
    MessageBuilder createMessageBuilder(String streamId);

    @SuppressWarnings("TypeParameterUnusedInFormals")
    <T> T getResource(String id);

    <T> T getResource(String id, Class<T> resourceClass);

    Map<String, YTreeNode> getComputationParameters();

    Map<String, YTreeNode> getComputationDynamicParameters();
}
