package example.typedstreams;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** A page that was served. Flow maps columns by position, so the fields stand in the order of the spec. */
@Entity
@FlowMessage(streamIds = {"hit"})
public class Hit {
    // A String alone means utf8, and the key of the join says string.
    @Column(name = "hit_id", columnDefinition = "string")
    private String hitId;

    @Column(name = "hit_time", columnDefinition = "uint64")
    private Long hitTime;

    @Column(name = "hit_payload")
    private String hitPayload;

    public String getHitId() {
        return hitId;
    }

    public Long getHitTime() {
        return hitTime;
    }

    public String getHitPayload() {
        return hitPayload;
    }
}
