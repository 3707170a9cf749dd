package tech.ytsaurus.core.rows;

/** Converts the values of one Java type to and from YSON. */
public interface YTreeSerializer<T> {}
