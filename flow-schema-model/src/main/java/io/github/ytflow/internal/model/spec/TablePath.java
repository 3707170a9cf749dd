package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Placeholders;

/** A rich path such as {@code <cluster=a>//home/queue}, split; the cluster is empty where none is given. */
public record TablePath(String cluster, String path, Origin origin) {
    public static TablePath of(Name richPath) {
        return RichPaths.parse(richPath, "");
    }

    public boolean isPlaceholder() {
        return Placeholders.isPlaceholder(cluster) || Placeholders.isPlaceholder(path);
    }

    @Override
    public String toString() {
        return cluster.isEmpty() ? path : "<cluster=" + cluster + ">" + path;
    }
}
