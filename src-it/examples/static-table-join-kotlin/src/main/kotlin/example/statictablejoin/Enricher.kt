package example.statictablejoin

import tech.ytsaurus.flow.computation.OutputCollector
import tech.ytsaurus.flow.context.RuntimeContext
import tech.ytsaurus.flow.function.RowFunction
import tech.ytsaurus.flow.row.ExtendedMessage
import tech.ytsaurus.flow.spring.FlowComputation
import tech.ytsaurus.flow.state.StateDescriptors

/** Adds the reference name to each event, and drops the events that have none. */
@FlowComputation(id = "enricher")
class Enricher : RowFunction {
    override fun onMessage(message: ExtendedMessage, output: OutputCollector, ctx: RuntimeContext) {
        val reference = ctx.getState(REFERENCE_STATE, message).getOrDefault()
        val name = reference.get("normalized_name", String::class.java) ?: return
        val key = message.get("key", Long::class.java)
        output.addMessage(ctx.createMessageBuilder("enriched").set("key", key).set("name", name).finish())
    }

    private companion object {
        val REFERENCE_STATE = StateDescriptors.externalReadOnly("/reference_state")
    }
}
