/** The rule contract and the catalog of all rules. */
@NullMarked
package io.github.ytflow.internal.engine.rules;

import org.jspecify.annotations.NullMarked;
