/**
 * What generated codecs call. The generator copies these classes into a package named after their content, so
 * that the output of different plugin versions can share a class path.
 */
@NullMarked
package io.github.ytflow.codec.support;

import org.jspecify.annotations.NullMarked;
