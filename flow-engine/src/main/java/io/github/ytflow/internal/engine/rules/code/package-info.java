/** Rules between the spec and what the code registers, reads and writes. */
@NullMarked
package io.github.ytflow.internal.engine.rules.code;

import org.jspecify.annotations.NullMarked;
