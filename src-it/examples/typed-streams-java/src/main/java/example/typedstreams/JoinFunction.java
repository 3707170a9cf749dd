package example.typedstreams;

import tech.ytsaurus.flow.computation.OutputCollector;
import tech.ytsaurus.flow.context.RuntimeContext;
import tech.ytsaurus.flow.function.RowFunction;
import tech.ytsaurus.flow.row.ExtendedMessage;
import tech.ytsaurus.flow.row.Message;
import tech.ytsaurus.flow.row.Payload;
import tech.ytsaurus.flow.row.PayloadBuilder;
import tech.ytsaurus.flow.row.Timer;
import tech.ytsaurus.flow.spring.FlowComputation;
import tech.ytsaurus.flow.state.ExternalStateAccessor;
import tech.ytsaurus.flow.state.ExternalStateDescriptor;
import tech.ytsaurus.flow.state.StateDescriptors;

/** Collects a hit and its actions in the state, and emits them as one row when the wait is over. */
@FlowComputation(id = "join")
public class JoinFunction implements RowFunction {
    private static final long WAIT_SECONDS = 600;
    private static final ExternalStateDescriptor JOIN_STATE = StateDescriptors.external("/join-state");

    @Override
    public void onMessage(ExtendedMessage message, OutputCollector output, RuntimeContext ctx) {
        ExternalStateAccessor state = ctx.getState(JOIN_STATE, message);
        PayloadBuilder seen = state.getOrDefault().toBuilder();
        if ("hit".equals(message.getStreamId())) {
            Hit hit = message.getPayload();
            seen.set("hit_payload", hit.getHitPayload());
        } else {
            Action action = message.getPayload();
            if (Boolean.TRUE.equals(action.getClick())) {
                seen.set("click_time", action.getActionTime());
            } else {
                seen.set("show_time", action.getActionTime());
            }
        }
        state.set(seen.finish());
        // Actions set the timer too, so that the state of one whose hit never comes is cleared.
        output.addTimer(message.getKey().get("hit_time", Long.class) + WAIT_SECONDS);
    }

    @Override
    public void onTimer(Timer timer, OutputCollector output, RuntimeContext ctx) {
        ExternalStateAccessor state = ctx.getState(JOIN_STATE, timer);
        Payload seen = state.getOrDefault();
        state.clear();

        JoinedAction joined = new JoinedAction();
        joined.setHitId(timer.getKey().get("hit_id", String.class));
        joined.setHitTime(timer.getKey().get("hit_time", Long.class));
        joined.setShowTime(seen.get("show_time", Long.class));
        joined.setClickTime(seen.get("click_time", Long.class));
        joined.setClick(joined.getClickTime() != null);
        joined.setHitPayload(seen.get("hit_payload", String.class));
        if (joined.getHitPayload() != null && joined.getShowTime() != null) {
            output.addMessage(Message.builder()
                    .setStreamId("joined_action")
                    .setPayload(joined)
                    .build());
        }
    }
}
