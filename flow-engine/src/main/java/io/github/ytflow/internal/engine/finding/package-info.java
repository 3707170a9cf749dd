/** Findings, and the rules that give them. */
@NullMarked
package io.github.ytflow.internal.engine.finding;

import org.jspecify.annotations.NullMarked;
