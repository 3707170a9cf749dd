/** Writes codec tables and codec classes. */
@NullMarked
package io.github.ytflow.internal.engine.codec;

import org.jspecify.annotations.NullMarked;
