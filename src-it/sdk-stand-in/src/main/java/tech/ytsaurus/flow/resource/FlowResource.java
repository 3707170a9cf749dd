package tech.ytsaurus.flow.resource;

/** Something that the computations of a worker share. */
public interface FlowResource {}
