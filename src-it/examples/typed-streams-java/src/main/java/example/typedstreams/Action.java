package example.typedstreams;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** A show or a click on a hit. */
@Entity
@FlowMessage(streamIds = {"action"})
public class Action {
    @Column(name = "hit_id", columnDefinition = "string")
    private String hitId;

    @Column(name = "hit_time", columnDefinition = "uint64")
    private Long hitTime;

    @Column(name = "is_click")
    private Boolean click;

    @Column(name = "action_time", columnDefinition = "uint64")
    private Long actionTime;

    public String getHitId() {
        return hitId;
    }

    public Long getHitTime() {
        return hitTime;
    }

    public Boolean getClick() {
        return click;
    }

    public Long getActionTime() {
        return actionTime;
    }
}
