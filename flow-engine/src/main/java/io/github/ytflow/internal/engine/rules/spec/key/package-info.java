/** Rules on {@code group_by_schema} and {@code key_schema_override}. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.key;

import org.jspecify.annotations.NullMarked;
