/** The optional {@code flow.yaml}. */
@NullMarked
package io.github.ytflow.internal.engine.config;

import org.jspecify.annotations.NullMarked;
