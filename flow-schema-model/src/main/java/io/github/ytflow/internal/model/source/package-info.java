/** Finds the places in source files that class files do not record. */
@NullMarked
package io.github.ytflow.internal.model.source;

import org.jspecify.annotations.NullMarked;
