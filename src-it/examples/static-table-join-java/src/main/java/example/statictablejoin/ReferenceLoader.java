package example.statictablejoin;

import java.util.Locale;
import tech.ytsaurus.flow.computation.OutputCollector;
import tech.ytsaurus.flow.context.RuntimeContext;
import tech.ytsaurus.flow.function.RowFunction;
import tech.ytsaurus.flow.row.ExtendedMessage;
import tech.ytsaurus.flow.spring.FlowComputation;
import tech.ytsaurus.flow.state.ExternalStateAccessor;
import tech.ytsaurus.flow.state.ExternalStateDescriptor;
import tech.ytsaurus.flow.state.StateDescriptors;

/** Keeps the normalised name of each reference row in the state table. */
@FlowComputation(id = "reference_loader")
public class ReferenceLoader implements RowFunction {
    private static final ExternalStateDescriptor REFERENCE_STATE = StateDescriptors.external("/reference_state");

    @Override
    public void onMessage(ExtendedMessage message, OutputCollector output, RuntimeContext ctx) {
        String name = message.get("name", String.class);
        if (name == null) {
            return;
        }
        String normalized = name.strip().toLowerCase(Locale.ROOT);
        ExternalStateAccessor state = ctx.getState(REFERENCE_STATE, message);
        state.set(state.getOrDefault().toBuilder()
                .set("normalized_name", normalized)
                .finish());
    }
}
