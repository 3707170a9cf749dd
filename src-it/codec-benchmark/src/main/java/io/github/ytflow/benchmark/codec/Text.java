package io.github.ytflow.benchmark.codec;

import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** One long string. */
@Entity
@FlowMessage(streamIds = "text")
class Text {
    String body;
}
