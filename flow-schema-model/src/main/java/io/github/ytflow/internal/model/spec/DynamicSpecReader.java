package io.github.ytflow.internal.model.spec;

/** Reads {@code dynamic_spec}. */
final class DynamicSpecReader {
    private DynamicSpecReader() {}

    static DynamicSpec read(Section dynamic) {
        return new DynamicSpec(
                dynamic.entries(
                        "computations",
                        "dynamic computation",
                        KnownKeys.DYNAMIC_COMPUTATION,
                        DynamicSpecReader::computation),
                dynamic.keysOf("resources"),
                dynamic.entriesById(
                        "throttlers",
                        "throttler",
                        KnownKeys.THROTTLER,
                        throttler -> new DynamicSpec.Throttler(throttler.id(), throttler.keysOf("classes"))));
    }

    private static DynamicSpec.Computation computation(Section computation) {
        Section parameters = computation.section("parameters", KnownKeys.DYNAMIC_PARAMETERS);
        return new DynamicSpec.Computation(
                computation.id(),
                computation.entries("source_streams", "source", KnownKeys.DYNAMIC_CONNECTOR, Section::id),
                computation.entries("sinks", "sink", KnownKeys.DYNAMIC_CONNECTOR, Section::id),
                computation.keysOf("key_visitor_streams"),
                computation.keysOf("external_state_managers"),
                computation.keysOf("external_state_joiners"),
                computation.keysOf("state_joiners"),
                computation
                        .section("state_manager", KnownKeys.DYNAMIC_STATE_MANAGER)
                        .keysOf("format_overrides"),
                throttlerUse(computation, "input_rows_throttler"),
                throttlerUse(computation, "input_bytes_throttler"),
                Quantity.of(parameters.node("min_partition_count")),
                Quantity.of(parameters.node("max_partition_count")));
    }

    private static DynamicSpec.ThrottlerUse throttlerUse(Section computation, String prefix) {
        return new DynamicSpec.ThrottlerUse(
                prefix, computation.string(prefix + "_id"), computation.string(prefix + "_class_id"));
    }
}
