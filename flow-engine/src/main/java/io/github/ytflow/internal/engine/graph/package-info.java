/** The pipeline graph, as a page and as Mermaid text. */
@NullMarked
package io.github.ytflow.internal.engine.graph;

import org.jspecify.annotations.NullMarked;
