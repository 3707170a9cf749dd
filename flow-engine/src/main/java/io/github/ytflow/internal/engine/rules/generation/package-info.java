/** What makes generate-spec refuse an edit. */
@NullMarked
package io.github.ytflow.internal.engine.rules.generation;

import org.jspecify.annotations.NullMarked;
