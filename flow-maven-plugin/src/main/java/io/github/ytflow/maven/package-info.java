/** The Maven goals: they turn Maven's project into an engine request, and the outcome into log lines. */
@NullMarked
package io.github.ytflow.maven;

import org.jspecify.annotations.NullMarked;
