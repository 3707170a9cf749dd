package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonString;
import java.util.Arrays;
import java.util.Optional;

/** Splits the cluster off a path, in each way that it can be written. */
final class RichPaths {
    private RichPaths() {}

    /** Takes {@code <cluster=a>"//p"}, {@code "<cluster=a>//p"} and {@code "a://p"}. */
    static TablePath parse(YsonString node) {
        String cluster = node.attributes()
                .flatMap(attributes -> attributes.present("cluster"))
                .flatMap(YsonNode::asString)
                .orElse("");
        return parse(node.name(), cluster);
    }

    /** A cluster in the text wins over {@code outerCluster}. */
    static TablePath parse(Name richPath, String outerCluster) {
        String path = richPath.text();
        String cluster = outerCluster;
        int end = attributesEnd(path);
        if (end > 0) {
            cluster = clusterIn(path.substring(1, end)).orElse(cluster);
            path = path.substring(end + 1).stripLeading();
        }
        int colon = path.indexOf("://");
        if (colon > 0 && path.indexOf('/') > colon) {
            cluster = path.substring(0, colon);
            path = path.substring(colon + 1);
        }
        return new TablePath(cluster, path, richPath.origin());
    }

    // Not parsed as YSON, because templates leave placeholders unquoted here.
    private static int attributesEnd(String path) {
        int depth = 0;
        for (int i = 0; path.startsWith("<") && i < path.length(); i++) {
            if (path.charAt(i) == '<') {
                depth++;
            } else if (path.charAt(i) == '>' && --depth == 0) {
                return path.lastIndexOf('=', i) > 0 ? i : -1;
            }
        }
        return -1;
    }

    private static Optional<String> clusterIn(String attributes) {
        return Arrays.stream(attributes.replace("\"", "").split(";"))
                .map(attribute -> attribute.split("=", 2))
                .filter(parts -> parts.length == 2 && parts[0].strip().equals("cluster"))
                .map(parts -> parts[1].strip())
                .findFirst();
    }
}
