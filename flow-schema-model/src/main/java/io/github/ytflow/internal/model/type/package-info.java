/** Type V3 and table schemas. */
@NullMarked
package io.github.ytflow.internal.model.type;

import org.jspecify.annotations.NullMarked;
