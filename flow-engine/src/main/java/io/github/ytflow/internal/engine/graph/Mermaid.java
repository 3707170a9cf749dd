package io.github.ytflow.internal.engine.graph;

import io.github.ytflow.internal.engine.pipeline.Pipeline;
import java.util.List;

/** The graph as a Mermaid flowchart. */
public final class Mermaid {
    private Mermaid() {}

    public static String render(List<Pipeline> pipelines) {
        throw new UnsupportedOperationException();
    }
}
