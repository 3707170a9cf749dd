/** The columns that the SDK derives from a class. */
@NullMarked
package io.github.ytflow.internal.model.entity;

import org.jspecify.annotations.NullMarked;
