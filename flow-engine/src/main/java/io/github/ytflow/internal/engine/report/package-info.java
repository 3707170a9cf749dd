/** Prints an outcome. Nothing here decides anything. */
@NullMarked
package io.github.ytflow.internal.engine.report;

import org.jspecify.annotations.NullMarked;
