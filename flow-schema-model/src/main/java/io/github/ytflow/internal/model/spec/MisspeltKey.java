package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Origin;
import java.util.function.Supplier;

/**
 * An unknown key that is a near miss of a known one. The spec is read without it, as Flow reads it, and has a defect
 * at the same origin.
 *
 * @param corrected reads the spec again, with each near miss of {@code meant} taken for that key
 */
public record MisspeltKey(Origin origin, String meant, Supplier<PipelineSpec> corrected) {}
