/** What {@code pipeline.yson} declares. */
@NullMarked
package io.github.ytflow.internal.model.spec;

import org.jspecify.annotations.NullMarked;
