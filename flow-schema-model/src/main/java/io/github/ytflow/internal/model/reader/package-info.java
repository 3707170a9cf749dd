/** The entry to everything that reads class files. */
@NullMarked
package io.github.ytflow.internal.model.reader;

import org.jspecify.annotations.NullMarked;
