/** Rules between the pipeline and its real queues and tables. */
@NullMarked
package io.github.ytflow.internal.engine.rules.table;

import org.jspecify.annotations.NullMarked;
