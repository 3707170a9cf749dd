/** Rules on the text of the spec and the shape of its nodes. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.shape;

import org.jspecify.annotations.NullMarked;
