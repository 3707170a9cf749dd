/** Rules on ids and class names. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.naming;

import org.jspecify.annotations.NullMarked;
