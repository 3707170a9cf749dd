/** Times whole commands, each in a JVM of its own, and compares them with the speed targets. */
@NullMarked
package io.github.ytflow.benchmark.speed;

import org.jspecify.annotations.NullMarked;
