/** Finds and reads class files in directories, jars and the JDK, without loading them. */
@NullMarked
package io.github.ytflow.internal.model.classes;

import org.jspecify.annotations.NullMarked;
