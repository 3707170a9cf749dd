/** What a release leaves behind on the cluster, and how two releases correspond. */
@NullMarked
package io.github.ytflow.internal.engine.deployment;

import org.jspecify.annotations.NullMarked;
