package tech.ytsaurus.ysontree;

import java.util.List;

/** A YSON list. */
public interface YTreeListNode extends YTreeNode {
    List<YTreeNode> asList();
}
