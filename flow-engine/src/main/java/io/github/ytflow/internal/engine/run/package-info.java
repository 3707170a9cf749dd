/** One run: a request goes in, its inputs are read, a task works on them, an outcome comes out. */
@NullMarked
package io.github.ytflow.internal.engine.run;

import org.jspecify.annotations.NullMarked;
