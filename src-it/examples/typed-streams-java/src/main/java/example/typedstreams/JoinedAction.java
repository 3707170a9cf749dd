package example.typedstreams;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** A hit that was shown, with its click if one came in time. */
@Entity
@FlowMessage(streamIds = {"joined_action"})
public class JoinedAction {
    @Column(name = "hit_id", columnDefinition = "string")
    private String hitId;

    @Column(name = "hit_time", columnDefinition = "uint64")
    private Long hitTime;

    @Column(name = "is_click")
    private Boolean click;

    @Column(name = "show_time", columnDefinition = "uint64")
    private Long showTime;

    @Column(name = "click_time", columnDefinition = "uint64")
    private Long clickTime;

    @Column(name = "hit_payload")
    private String hitPayload;

    public String getHitId() {
        return hitId;
    }

    public void setHitId(String hitId) {
        this.hitId = hitId;
    }

    public Long getHitTime() {
        return hitTime;
    }

    public void setHitTime(Long hitTime) {
        this.hitTime = hitTime;
    }

    public Boolean getClick() {
        return click;
    }

    public void setClick(Boolean click) {
        this.click = click;
    }

    public Long getShowTime() {
        return showTime;
    }

    public void setShowTime(Long showTime) {
        this.showTime = showTime;
    }

    public Long getClickTime() {
        return clickTime;
    }

    public void setClickTime(Long clickTime) {
        this.clickTime = clickTime;
    }

    public String getHitPayload() {
        return hitPayload;
    }

    public void setHitPayload(String hitPayload) {
        this.hitPayload = hitPayload;
    }
}
