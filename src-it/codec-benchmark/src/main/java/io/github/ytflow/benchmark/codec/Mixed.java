package io.github.ytflow.benchmark.codec;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** Twenty columns of the common scalar types, boxed and primitive. */
@Entity
@FlowMessage(streamIds = "mixed")
class Mixed {
    String eventId;

    @Column(columnDefinition = "uint64")
    Long eventTime;

    long userId;
    String sessionId;
    int version;
    String url;
    String referrer;
    Integer status;
    boolean secure;
    Double latency;
    byte[] token;
    String country;
    String city;
    Long bytesSent;
    Boolean cached;
    short port;
    double score;
    Long parentId;
    String title;
    int retries;
}
