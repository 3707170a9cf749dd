/** The tasks that need no package of their own. */
@NullMarked
package io.github.ytflow.internal.engine.task;

import org.jspecify.annotations.NullMarked;
