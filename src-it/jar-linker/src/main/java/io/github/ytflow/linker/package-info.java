/**
 * Does at build time what the JVM would do on each run of {@code flow.jar}: it generates code for every lambda and
 * record method at its first use, which takes longer than the check of a small pipeline.
 */
@NullMarked
package io.github.ytflow.linker;

import org.jspecify.annotations.NullMarked;
