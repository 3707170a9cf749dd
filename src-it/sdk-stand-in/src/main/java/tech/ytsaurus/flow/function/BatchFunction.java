package tech.ytsaurus.flow.function;

import java.util.List;
import tech.ytsaurus.flow.computation.OutputCollector;
import tech.ytsaurus.flow.context.RuntimeContext;
import tech.ytsaurus.flow.row.ExtendedMessage;
import tech.ytsaurus.flow.row.Timer;
import tech.ytsaurus.flow.row.Visit;

/** Handles a batch of inputs at a time. */
@FunctionalInterface
public interface BatchFunction extends ProcessFunction {
    void onMessages(List<ExtendedMessage> messages, OutputCollector output, RuntimeContext ctx);

    default void onTimers(List<Timer> timers, OutputCollector output, RuntimeContext ctx) {}

    default void onVisits(List<Visit> visits, OutputCollector output, RuntimeContext ctx) {}
}
