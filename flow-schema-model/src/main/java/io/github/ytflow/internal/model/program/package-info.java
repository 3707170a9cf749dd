/** What the compiled code registers and does. */
@NullMarked
package io.github.ytflow.internal.model.program;

import org.jspecify.annotations.NullMarked;
