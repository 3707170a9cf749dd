package tech.ytsaurus.flow.context;

/** Where a pipeline reports its metrics. */
public interface MetricsContext {}
