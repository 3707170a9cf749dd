/** Writes projects and runs real builds on them. */
@NullMarked
package io.github.ytflow.builds;

import org.jspecify.annotations.NullMarked;
