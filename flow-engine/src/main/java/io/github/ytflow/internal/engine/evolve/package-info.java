/** Snapshots of a deployed pipeline, and what a change to it needs. */
@NullMarked
package io.github.ytflow.internal.engine.evolve;

import org.jspecify.annotations.NullMarked;
