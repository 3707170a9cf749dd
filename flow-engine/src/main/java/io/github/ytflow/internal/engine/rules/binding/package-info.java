/** Rules between a class and its stream. */
@NullMarked
package io.github.ytflow.internal.engine.rules.binding;

import org.jspecify.annotations.NullMarked;
