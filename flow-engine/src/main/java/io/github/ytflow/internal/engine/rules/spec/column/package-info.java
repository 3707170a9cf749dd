/** Rules on columns that passthroughs and sinks take by name. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.column;

import org.jspecify.annotations.NullMarked;
