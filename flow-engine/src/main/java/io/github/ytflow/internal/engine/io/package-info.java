/** Reads and writes the user's files. */
@NullMarked
package io.github.ytflow.internal.engine.io;

import org.jspecify.annotations.NullMarked;
