package io.github.ytflow.internal.engine.pipeline;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;

/** The schema of a real queue or table, which {@code flow.yaml} gives by its path. */
public record KnownTable(Name path, Schema schema) {}
