package example.typedstreams

import jakarta.persistence.Column
import jakarta.persistence.Entity
import tech.ytsaurus.flow.row.FlowMessage

/** A hit that was shown, with its click if one came in time. */
@Entity
@FlowMessage(streamIds = ["joined_action"])
class JoinedAction {
    @Column(name = "hit_id", columnDefinition = "string") var hitId: String? = null

    @Column(name = "hit_time", columnDefinition = "uint64") var hitTime: Long? = null

    @Column(name = "is_click") var click: Boolean? = null

    @Column(name = "show_time", columnDefinition = "uint64") var showTime: Long? = null

    @Column(name = "click_time", columnDefinition = "uint64") var clickTime: Long? = null

    @Column(name = "hit_payload") var hitPayload: String? = null
}
