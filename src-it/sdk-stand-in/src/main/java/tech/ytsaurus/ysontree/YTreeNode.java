package tech.ytsaurus.ysontree;

/** A YSON value. */
public interface YTreeNode {
    String stringValue();

    long longValue();

    double doubleValue();

    boolean boolValue();
}
