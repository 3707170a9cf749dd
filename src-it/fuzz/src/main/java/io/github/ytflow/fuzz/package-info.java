/** Jazzer's targets, and the command that starts one. */
@NullMarked
package io.github.ytflow.fuzz;

import org.jspecify.annotations.NullMarked;
