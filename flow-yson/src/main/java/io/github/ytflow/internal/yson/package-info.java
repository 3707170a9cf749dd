/** YSON, text and binary, as a tree that keeps every position and every byte. */
@NullMarked
package io.github.ytflow.internal.yson;

import org.jspecify.annotations.NullMarked;
