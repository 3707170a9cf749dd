/** The command line: arguments in, one engine call, text and an exit code out. */
@NullMarked
package io.github.ytflow.cli;

import org.jspecify.annotations.NullMarked;
