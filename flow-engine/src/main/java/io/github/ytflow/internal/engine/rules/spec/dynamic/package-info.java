/** Rules on {@code dynamic_spec}. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.dynamic;

import org.jspecify.annotations.NullMarked;
