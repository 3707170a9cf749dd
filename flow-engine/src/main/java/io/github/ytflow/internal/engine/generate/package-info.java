/** Writes and edits the spec. */
@NullMarked
package io.github.ytflow.internal.engine.generate;

import org.jspecify.annotations.NullMarked;
