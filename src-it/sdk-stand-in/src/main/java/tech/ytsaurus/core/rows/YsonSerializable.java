package tech.ytsaurus.core.rows;

/** A value that writes its own YSON. */
public interface YsonSerializable {}
