/** Rules on timers, watermarks and event time. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.time;

import org.jspecify.annotations.NullMarked;
