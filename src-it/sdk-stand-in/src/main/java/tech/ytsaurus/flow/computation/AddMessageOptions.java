package tech.ytsaurus.flow.computation;

/** How a message is emitted. */
public interface AddMessageOptions {}
