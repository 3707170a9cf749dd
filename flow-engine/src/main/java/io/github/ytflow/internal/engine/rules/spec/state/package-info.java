/** Rules on states, their tables and their joiners. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.state;

import org.jspecify.annotations.NullMarked;
