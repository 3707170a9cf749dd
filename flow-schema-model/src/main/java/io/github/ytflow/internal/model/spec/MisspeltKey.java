package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import java.util.function.Supplier;

/**
 * An unknown key that is a near miss of a known one. The spec is read without it, as Flow reads it.
 *
 * @param place the map that holds it, such as {@code computation "reader"}
 * @param subject the path of keys that leads to it
 * @param corrected reads the spec again, with each near miss of {@code meant} taken for that key
 */
public record MisspeltKey(Name written, String meant, String place, String subject, Supplier<PipelineSpec> corrected) {}
