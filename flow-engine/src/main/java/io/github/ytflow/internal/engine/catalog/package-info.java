/** The list of all rules, and the reference made from it. */
@NullMarked
package io.github.ytflow.internal.engine.catalog;

import org.jspecify.annotations.NullMarked;
