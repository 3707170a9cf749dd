package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.model.type.Schema;
import io.github.ytflow.internal.model.type.SchemaUse;
import io.github.ytflow.internal.yson.YsonString;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads one entry of {@code spec.computations}. */
final class ComputationReader {
    private static final double PRECISE_PERCENTILE = 100;
    private static final List<String> TIME_TYPES = List.of("event_time", "system_time", "current_time");

    private ComputationReader() {}

    static ComputationSpec read(Section computation) {
        computation.require(
                "computation_class_name", Phrases.quote(BuiltInClasses.NAMESPACE + BuiltInClasses.TRANSFORM_COMPANION));
        Name className = computation.className("computation_class_name", "");
        List<Name> inputs = computation.stringSet("input_stream_ids");
        List<Name> outputs = computation.stringSet("output_stream_ids");
        List<SourceSpec> sources =
                computation.entries("source_streams", "source", KnownKeys.SOURCE, ConnectorReader::source);
        List<TimerSpec> timers =
                computation.entries("timer_streams", "timer", KnownKeys.TIMER, ComputationReader::timer);
        Schema key = Objects.requireNonNullElseGet(
                computation.schema("group_by_schema", SchemaUse.KEY),
                () -> new Schema(List.of(), computation.id().origin(), true));
        List<ComputationSpec.Dependency> declared = declaredDependencies(computation);
        Section parameters = computation.section("parameters", KnownKeys.COMPUTATION_PARAMETERS);
        ComputationKind kind = BuiltInClasses.computationKind(className.text());
        // A class of the user's own may give its parameters any shape.
        boolean ownParameters = kind == ComputationKind.UNKNOWN;
        return new ComputationSpec(
                computation.id(),
                className,
                kind,
                BuiltInClasses.isCompanionComputation(className.text()),
                BuiltInClasses.isPassthrough(className.text()),
                inputs,
                outputs,
                sources,
                computation.entries("sinks", "sink", KnownKeys.SINK, ConnectorReader::sink),
                timers,
                computation.entries(
                        "key_visitor_streams", "key visitor", KnownKeys.VISITOR, ComputationReader::visitor),
                key,
                withDefaults(declared, inputs, sources, timers, outputs),
                declared,
                computation.has("process_function_graph"),
                ownParameters && !parameters.listsStrings("internal_states")
                        ? List.of()
                        : parameters.stringSet("internal_states"),
                StateReader.managers(computation, key),
                StateReader.joiners(computation, key),
                StateReader.stateJoiners(computation, key),
                ResourceReader.references(computation, "required_resource_ids"),
                watermarks(computation.section("watermark_strategy", KnownKeys.WATERMARK_STRATEGY)),
                options(computation, parameters),
                computation.isIntact());
    }

    private static TimerSpec timer(Section timer) {
        List<Name> streams = timer.has("streams") ? timer.stringSet("streams") : null;
        return new TimerSpec(
                timer.id(),
                timer.choice("time_type", TIME_TYPES),
                timer.has("streams_with_delays") ? timer.keysOf("streams_with_delays") : streams,
                timer.flag("deduplicate_equal_timestamps", true),
                timer.flag("swift", false));
    }

    private static VisitorSpec visitor(Section visitor) {
        Quantity buckets = visitor.number("bucket_count");
        if (buckets != null && buckets.value() < 1) {
            visitor.refuse("bucket_count", "at least 1", "write a positive number, or remove the key");
        }
        return new VisitorSpec(
                visitor.id(),
                visitor.stringSet("names"),
                visitor.stringSet("external_names"),
                visitor.stringSet("weak_external_names"),
                visitor.stringSet("upstream_streams"));
    }

    private static List<ComputationSpec.Dependency> declaredDependencies(Section computation) {
        Section dependencies = computation.section("streams_dependency", KnownKeys.ANY);
        return dependencies.keys().stream()
                .map(stream -> new ComputationSpec.Dependency(stream, dependencies.stringSet(stream.text())))
                .toList();
    }

    // Streams with default parents share one list, which keeps this linear.
    private static Map<String, List<String>> withDefaults(
            List<ComputationSpec.Dependency> declared,
            List<Name> inputs,
            List<SourceSpec> sources,
            List<TimerSpec> timers,
            List<Name> outputs) {
        List<String> timerParents = Stream.concat(
                        inputs.stream(), sources.stream().map(SourceSpec::id))
                .map(Name::text)
                .toList();
        List<String> outputParents = Stream.concat(
                        timerParents.stream(),
                        timers.stream().map(timer -> timer.id().text()))
                .toList();
        Map<String, List<String>> parents = new LinkedHashMap<>();
        declared.forEach(dependency -> parents.put(dependency.stream().text(), Name.texts(dependency.parents())));
        timers.forEach(timer -> parents.putIfAbsent(timer.id().text(), timerParents));
        outputs.forEach(output -> parents.putIfAbsent(output.text(), outputParents));
        return Collections.unmodifiableMap(parents);
    }

    private static WatermarkStrategy watermarks(Section strategy) {
        Section assigner = strategy.section("event_timestamp_assigner", KnownKeys.TIMESTAMP_ASSIGNER);
        assigner.choice("format", List.of("seconds", "milli_seconds", "iso8601"));
        assigner.flag("limit_by_system_timestamp", false);
        strategy.section("watermark_generator", KnownKeys.WATERMARK_GENERATOR).flag("use_source_watermark", false);
        Quantity percentile = strategy.section("watermark_percentile", KnownKeys.WATERMARK_PERCENTILE)
                .number("value");
        return new WatermarkStrategy(
                assigner.string("column"),
                strategy.originOf("watermark_generator"),
                strategy.originOf("watermark_alignment"),
                strategy.section("watermark_alignment", KnownKeys.WATERMARK_ALIGNMENT)
                        .keysOf("read_delays"),
                percentile != null && percentile.value() < PRECISE_PERCENTILE ? percentile.origin() : null);
    }

    private static ComputationOptions options(Section computation, Section parameters) {
        Section ordering = computation.section("input_ordering", KnownKeys.INPUT_ORDERING);
        ordering.choice("time_type", TIME_TYPES);
        computation.choice("distribution_ordering", List.of("strict", "relaxed"));
        Name timerStore = computation.string("timer_store_backend");
        // Older servers leave function_ids to the user, in any shape.
        boolean listsFunctions = parameters.listsStrings("function_ids");
        return new ComputationOptions(
                computation.flag("allow_timer_self_dependency", false),
                computation.flag("experimental_enable_non_uint_key", false),
                computation.flag("use_compact_input_messages", false),
                timerStore != null && timerStore.text().equalsIgnoreCase("paged"),
                computation.originOf("max_local_message_byte_size"),
                ordering.keysOf("stream_priorities"),
                listsFunctions ? parameters.originOf("function_ids") : null,
                listsFunctions
                        ? parameters.stringNodes("function_ids").stream()
                                .map(YsonString::name)
                                .toList()
                        : List.of());
    }
}
