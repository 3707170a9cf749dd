package tech.ytsaurus.ysontree;

import java.util.Map;

/** A YSON map. */
public interface YTreeMapNode extends YTreeNode {
    Map<String, YTreeNode> asMap();
}
