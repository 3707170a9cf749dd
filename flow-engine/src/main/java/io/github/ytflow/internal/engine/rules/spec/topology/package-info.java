/** Rules on how streams connect computations. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.topology;

import org.jspecify.annotations.NullMarked;
