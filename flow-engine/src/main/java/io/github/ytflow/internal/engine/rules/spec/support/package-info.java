/** What the rules on the spec share. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.support;

import org.jspecify.annotations.NullMarked;
