package example.typedstreams

import jakarta.persistence.Column
import jakarta.persistence.Entity
import tech.ytsaurus.flow.row.FlowMessage

/** A show or a click on a hit. */
@Entity
@FlowMessage(streamIds = ["action"])
class Action {
    @Column(name = "hit_id", columnDefinition = "string") var hitId: String? = null

    @Column(name = "hit_time", columnDefinition = "uint64") var hitTime: Long? = null

    @Column(name = "is_click") var click: Boolean? = null

    @Column(name = "action_time", columnDefinition = "uint64") var actionTime: Long? = null
}
