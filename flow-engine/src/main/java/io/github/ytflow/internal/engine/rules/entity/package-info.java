/** Rules on what the SDK accepts as an entity class. */
@NullMarked
package io.github.ytflow.internal.engine.rules.entity;

import org.jspecify.annotations.NullMarked;
