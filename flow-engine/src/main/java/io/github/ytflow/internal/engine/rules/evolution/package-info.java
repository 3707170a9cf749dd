/** Rules on changes to a deployed pipeline. */
@NullMarked
package io.github.ytflow.internal.engine.rules.evolution;

import org.jspecify.annotations.NullMarked;
