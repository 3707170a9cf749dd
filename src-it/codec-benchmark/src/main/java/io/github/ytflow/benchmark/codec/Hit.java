package io.github.ytflow.benchmark.codec;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** The class of the Typed Streams example. */
@Entity
@FlowMessage(streamIds = "hit")
class Hit {
    String hitId;

    @Column(columnDefinition = "uint64")
    Long hitTime;

    String hitPayload;
}
