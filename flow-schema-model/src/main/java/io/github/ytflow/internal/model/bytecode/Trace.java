package io.github.ytflow.internal.model.bytecode;

import org.jspecify.annotations.Nullable;

/** An instruction, with the calls through which it was reached. */
record Trace(Site site, @Nullable Trace caller) {}
