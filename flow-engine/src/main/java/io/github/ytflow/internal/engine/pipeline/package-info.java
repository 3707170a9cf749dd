/** The spec and the code joined, as the runner would join them. */
@NullMarked
package io.github.ytflow.internal.engine.pipeline;

import org.jspecify.annotations.NullMarked;
