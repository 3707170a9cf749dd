package example.statictablejoin

import tech.ytsaurus.flow.computation.OutputCollector
import tech.ytsaurus.flow.context.RuntimeContext
import tech.ytsaurus.flow.function.RowFunction
import tech.ytsaurus.flow.row.ExtendedMessage
import tech.ytsaurus.flow.spring.FlowComputation
import tech.ytsaurus.flow.state.StateDescriptors

/** Keeps the normalised name of each reference row in the state table. */
@FlowComputation(id = "reference_loader")
class ReferenceLoader : RowFunction {
    override fun onMessage(message: ExtendedMessage, output: OutputCollector, ctx: RuntimeContext) {
        val name = message.get("name", String::class.java) ?: return
        val normalized = name.trim().lowercase()
        val state = ctx.getState(REFERENCE_STATE, message)
        state.set(state.getOrDefault().toBuilder().set("normalized_name", normalized).finish())
    }

    private companion object {
        val REFERENCE_STATE = StateDescriptors.external("/reference_state")
    }
}
