/** Rules on the spec, as the runner completes it. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec;

import org.jspecify.annotations.NullMarked;
