/** Rules on resources and the references to them. */
@NullMarked
package io.github.ytflow.internal.engine.rules.spec.resource;

import org.jspecify.annotations.NullMarked;
