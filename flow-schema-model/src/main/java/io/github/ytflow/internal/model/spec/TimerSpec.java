package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;

/** An entry of {@code timer_streams}. */
public record TimerSpec(Name id) {}
