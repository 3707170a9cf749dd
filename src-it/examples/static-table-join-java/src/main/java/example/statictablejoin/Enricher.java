package example.statictablejoin;

import tech.ytsaurus.flow.computation.OutputCollector;
import tech.ytsaurus.flow.context.RuntimeContext;
import tech.ytsaurus.flow.function.RowFunction;
import tech.ytsaurus.flow.row.ExtendedMessage;
import tech.ytsaurus.flow.row.Payload;
import tech.ytsaurus.flow.spring.FlowComputation;
import tech.ytsaurus.flow.state.JoinedExternalStateDescriptor;
import tech.ytsaurus.flow.state.StateDescriptors;

/** Adds the reference name to each event, and drops the events that have none. */
@FlowComputation(id = "enricher")
public class Enricher implements RowFunction {
    private static final JoinedExternalStateDescriptor REFERENCE_STATE =
            StateDescriptors.externalReadOnly("/reference_state");

    @Override
    public void onMessage(ExtendedMessage message, OutputCollector output, RuntimeContext ctx) {
        Payload reference = ctx.getState(REFERENCE_STATE, message).getOrDefault();
        String name = reference.get("normalized_name", String.class);
        if (name == null) {
            return;
        }
        Long key = message.get("key", Long.class);
        output.addMessage(ctx.createMessageBuilder("enriched")
                .set("key", key)
                .set("name", name)
                .finish());
    }
}
