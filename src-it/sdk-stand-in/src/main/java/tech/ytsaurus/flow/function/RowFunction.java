package tech.ytsaurus.flow.function;

import tech.ytsaurus.flow.computation.OutputCollector;
import tech.ytsaurus.flow.context.RuntimeContext;
import tech.ytsaurus.flow.row.ExtendedMessage;
import tech.ytsaurus.flow.row.Timer;
import tech.ytsaurus.flow.row.Visit;

/** Handles one input at a time. */
@FunctionalInterface
public interface RowFunction extends ProcessFunction {
    void onMessage(ExtendedMessage message, OutputCollector output, RuntimeContext ctx);

    default void onTimer(Timer timer, OutputCollector output, RuntimeContext ctx) {}

    default void onVisit(Visit visit, OutputCollector output, RuntimeContext ctx) {}
}
