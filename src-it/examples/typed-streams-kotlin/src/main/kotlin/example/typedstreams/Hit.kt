package example.typedstreams

import jakarta.persistence.Column
import jakarta.persistence.Entity
import tech.ytsaurus.flow.row.FlowMessage

/** A page that was served. Flow maps columns by position, so the fields stand in the order of the spec. */
@Entity
@FlowMessage(streamIds = ["hit"])
class Hit {
    // A String alone means utf8, and the key of the join says string.
    @Column(name = "hit_id", columnDefinition = "string") var hitId: String? = null

    @Column(name = "hit_time", columnDefinition = "uint64") var hitTime: Long? = null

    @Column(name = "hit_payload") var hitPayload: String? = null
}
