package example.typedstreams

import tech.ytsaurus.flow.computation.OutputCollector
import tech.ytsaurus.flow.context.RuntimeContext
import tech.ytsaurus.flow.function.RowFunction
import tech.ytsaurus.flow.row.ExtendedMessage
import tech.ytsaurus.flow.row.Message
import tech.ytsaurus.flow.row.Timer
import tech.ytsaurus.flow.spring.FlowComputation
import tech.ytsaurus.flow.state.StateDescriptors

/** Collects a hit and its actions in the state, and emits them as one row when the wait is over. */
@FlowComputation(id = "join")
class JoinFunction : RowFunction {
    override fun onMessage(message: ExtendedMessage, output: OutputCollector, ctx: RuntimeContext) {
        val state = ctx.getState(JOIN_STATE, message)
        val seen = state.getOrDefault().toBuilder()
        if (message.streamId == "hit") {
            seen.set("hit_payload", message.getPayload<Hit>().hitPayload)
        } else {
            val action = message.getPayload<Action>()
            if (action.click == true) {
                seen.set("click_time", action.actionTime)
            } else {
                seen.set("show_time", action.actionTime)
            }
        }
        state.set(seen.finish())
        // Actions set the timer too, so that the state of one whose hit never comes is cleared.
        output.addTimer(message.key.get("hit_time", Long::class.java) + WAIT_SECONDS)
    }

    override fun onTimer(timer: Timer, output: OutputCollector, ctx: RuntimeContext) {
        val state = ctx.getState(JOIN_STATE, timer)
        val seen = state.getOrDefault()
        state.clear()

        val joined =
            JoinedAction().apply {
                hitId = timer.key.get("hit_id", String::class.java)
                hitTime = timer.key.get("hit_time", Long::class.java)
                showTime = seen.get("show_time", Long::class.java)
                clickTime = seen.get("click_time", Long::class.java)
                click = clickTime != null
                hitPayload = seen.get("hit_payload", String::class.java)
            }
        if (joined.hitPayload != null && joined.showTime != null) {
            output.addMessage(Message.builder().setStreamId("joined_action").setPayload(joined).build())
        }
    }

    private companion object {
        const val WAIT_SECONDS = 600L
        val JOIN_STATE = StateDescriptors.external("/join-state")
    }
}
