package tech.ytsaurus.flow.state;

/** One protobuf message of an external state. */
public abstract class ProtoStateAccessor<T> implements StateAccessor<T> {}
