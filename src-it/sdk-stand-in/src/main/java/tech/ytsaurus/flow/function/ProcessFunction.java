package tech.ytsaurus.flow.function;

/** The code of a computation: a {@link RowFunction} or a {@link BatchFunction}. */
public interface ProcessFunction {}
