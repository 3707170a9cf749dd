package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;

/** An entry of {@code key_visitor_streams}. */
public record VisitorSpec(Name id) {}
