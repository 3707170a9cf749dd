/** Helpers that the tests of every module share. */
@NullMarked
package io.github.ytflow.testing;

import org.jspecify.annotations.NullMarked;
