/** An abstract interpreter that finds what the code registers, reads and writes. */
@NullMarked
package io.github.ytflow.internal.model.bytecode;

import org.jspecify.annotations.NullMarked;
