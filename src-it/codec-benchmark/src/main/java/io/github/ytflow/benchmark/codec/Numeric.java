package io.github.ytflow.benchmark.codec;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import tech.ytsaurus.flow.row.FlowMessage;

/** Twenty primitive numbers. */
@Entity
@FlowMessage(streamIds = "numeric")
class Numeric {
    @Column(columnDefinition = "uint64")
    long firstSeen;

    @Column(columnDefinition = "uint64")
    long lastSeen;

    long requests;
    long bytesIn;
    long bytesOut;
    long balance;
    long clicks;
    long views;
    int errors;
    int timeouts;
    int shard;
    int region;
    int depth;
    int delta;
    double min;
    double max;
    double mean;
    double median;
    double variance;
    double rate;
}
