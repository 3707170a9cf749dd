/** The entry point that the SDK finds in a user's jar. Its name and its way of finding codecs never change. */
@NullMarked
package io.github.ytflow.codec;

import org.jspecify.annotations.NullMarked;
