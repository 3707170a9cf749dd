package io.github.ytflow.internal.engine.acceptance;

import static io.github.ytflow.internal.engine.acceptance.Mutant.HARMFUL;
import static io.github.ytflow.internal.engine.acceptance.Mutant.HARMLESS;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ytflow.internal.yson.Span;
import io.github.ytflow.internal.yson.YsonList;
import io.github.ytflow.internal.yson.YsonMap;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonParser;
import io.github.ytflow.internal.yson.YsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Changes one thing in an example's spec. It works on the bare YSON tree, so that no label rests on the spec reader
 * or the rules. The queues and tables are taken to fit the unchanged example.
 */
final class SpecMutants {
    private static final List<String> WIRE_TYPES = List.of("string", "uint64", "int64", "double", "boolean");
    private static final List<String> VITAL_SECTIONS = List.of(
            "computation_class_name",
            "input_stream_ids",
            "output_stream_ids",
            "source_streams",
            "group_by_schema",
            "timer_streams",
            "external_state_managers",
            "external_state_joiners",
            "required_resource_ids",
            "sinks");

    private final Path file;
    private final String text;
    private final boolean typed;
    private final Random random;
    private final List<Mutant> mutants = new ArrayList<>();

    SpecMutants(Path file, boolean typed, Random random) throws IOException {
        this.file = file;
        this.text = Files.readString(file);
        this.typed = typed;
        this.random = random;
    }

    List<Mutant> all() {
        YsonNode root = YsonParser.parse("spec", text).orThrow().root();
        YsonNode spec = child(root, "spec");
        List<YsonMap.Entry> computations = entries(spec, "computations");
        computations.forEach(this::computation);
        swapTwo(
                "swap two computations",
                HARMLESS,
                computations.stream().map(YsonMap.Entry::span).toList());
        for (YsonMap.Entry stream : entries(spec, "streams")) {
            stream(stream, keyColumnsOf(stream.key().value(), computations));
        }
        for (YsonMap.Entry resource : entries(spec, "resources")) {
            rename("a resource id", HARMFUL, resource.key());
            drop("a resource", HARMFUL, resource.span());
            rename("a C++ class", HARMFUL, child(resource.value(), "resource_class_name"));
            rename("the main class", HARMFUL, child(child(resource.value(), "parameters"), "main_class"));
        }
        for (YsonMap.Entry tuning : entries(child(root, "dynamic_spec"), "computations")) {
            rename("a computation in dynamic_spec", HARMLESS, tuning.key());
            drop("a computation in dynamic_spec", HARMLESS, tuning.span());
        }
        return mutants;
    }

    private void stream(YsonMap.Entry stream, Set<String> keyColumns) {
        // The runner takes a typed stream's schema from its class when the spec has none.
        String sort = typed ? "a typed stream" : "a raw stream";
        rename("the entry of " + sort, !typed, stream.key());
        drop("the entry of " + sort, !typed, stream.span());
        List<YsonNode> columns = items(stream.value(), "schema");
        // A class maps by position; sources, sinks and raw rows go by name.
        swapAll("swap two columns of " + sort, typed, columns);
        for (YsonNode column : columns) {
            // Every stream here is filled by a source or written by a sink.
            rename("a column of " + sort, HARMFUL, child(column, "name"));
            drop("a column of " + sort, HARMFUL, column.span());
            retype("a column of " + sort, column);
            YsonMap.Entry type = column.asMap().orElseThrow().entry("type").orElseThrow();
            String name = string(type.value());
            replace(
                    "respell a type as type_v3",
                    HARMLESS,
                    type.span(),
                    "type_v3 = {type_name = optional; item = " + name.replace("boolean", "bool") + "}");
            if (name.equals("string")) {
                boolean inKey = keyColumns.contains(string(child(column, "name")));
                replace(
                        "retype string as utf8 " + (inKey ? "under a key" : "outside keys"),
                        inKey,
                        type.value().span(),
                        "utf8");
            }
        }
    }

    private void computation(YsonMap.Entry computation) {
        YsonNode body = computation.value();
        YsonNode className = child(body, "computation_class_name");
        boolean inJava = string(className).contains("Companion");
        rename(inJava ? "the id of a Java computation" : "the id of a built-in computation", inJava, computation.key());
        drop("a computation", HARMFUL, computation.span());
        rename("a C++ class", HARMFUL, className);
        if (inJava) {
            replace(
                    "retype a transform as a swift map",
                    HARMFUL,
                    className.span(),
                    "\"NYT::NFlow::NCompanion::TSwiftMapCompanionComputation\"");
        }
        for (YsonMap.Entry section : body.asMap().orElseThrow().entries()) {
            if (VITAL_SECTIONS.contains(section.key().value())) {
                boolean empty =
                        section.value() instanceof YsonList list && list.items().isEmpty();
                String sort = empty ? "an empty list" : section.key().value();
                rename("the key of " + sort, !empty, section.key());
                drop(sort, !empty, section.span());
            }
        }
        streamIds(body, "input_stream_ids", "a computation's input");
        streamIds(body, "output_stream_ids", "a computation's output");
        key(items(body, "group_by_schema"));
        connectors(body);
        states(body, "external_state_managers", "external_state_manager_class_name");
        states(body, "external_state_joiners", "external_state_joiner_class_name");
        entries(body, "timer_streams").forEach(timer -> rename("the id of the only timer", HARMLESS, timer.key()));
        entries(body, "required_resource_ids").forEach(resource -> rename("a resource id", HARMFUL, resource.key()));
        find(body, "watermark_strategy")
                .ifPresent(strategy -> rename(
                        "the event time column",
                        HARMFUL,
                        child(child(strategy, "event_timestamp_assigner"), "column")));
    }

    private void streamIds(YsonNode owner, String key, String sort) {
        List<YsonNode> ids = items(owner, key);
        for (YsonNode id : ids) {
            rename(sort, HARMFUL, id);
            drop(sort, HARMFUL, id.span());
        }
        swapAll("swap two stream ids in a list", HARMLESS, ids);
    }

    // Each key here is also that of a state table.
    private void key(List<YsonNode> columns) {
        swapAll("swap two key columns", HARMFUL, columns);
        for (YsonNode column : columns) {
            boolean isHash = find(column, "expression").isPresent();
            String sort = isHash ? "the hash column" : "a key column";
            rename(sort, HARMFUL, child(column, "name"));
            drop(sort, HARMFUL, column.span());
            retype(sort, column);
            if (isHash) {
                YsonMap hash = column.asMap().orElseThrow();
                String call = string(child(hash, "expression"));
                String argument = call.substring(call.indexOf('(') + 1, call.length() - 1);
                replace(
                        "rename the column in the hash expression",
                        HARMFUL,
                        child(hash, "expression").span(),
                        YsonText.quoted(call.replace(argument, Mutant.misspell(argument, random))));
                drop(
                        "the hash expression",
                        HARMFUL,
                        hash.entry("expression").orElseThrow().span());
                drop(
                        "required from the hash column",
                        HARMFUL,
                        hash.entry("required").orElseThrow().span());
            }
        }
    }

    private void connectors(YsonNode body) {
        for (YsonMap.Entry source : entries(body, "source_streams")) {
            connector(source, "source");
        }
        for (YsonMap.Entry sink : entries(body, "sinks")) {
            connector(sink, "sink");
            streamIds(sink.value(), "input_stream_ids", "a sink's input");
        }
    }

    private void connector(YsonMap.Entry connector, String sort) {
        rename("the id of a " + sort, HARMLESS, connector.key());
        rename("a C++ class", HARMFUL, child(connector.value(), sort + "_class_name"));
        rename(
                "the path of a " + sort,
                HARMFUL,
                entries(connector.value(), "parameters").get(0).value());
    }

    private void states(YsonNode body, String section, String classKey) {
        for (YsonMap.Entry state : entries(body, section)) {
            rename("a state in the spec", HARMFUL, state.key());
            rename("the path of a state", HARMFUL, child(child(state.value(), "parameters"), "path"));
            drop(
                    "a class name that is the default",
                    HARMLESS,
                    state.value()
                            .asMap()
                            .orElseThrow()
                            .entry(classKey)
                            .orElseThrow()
                            .span());
        }
    }

    private void rename(String sort, boolean harmful, YsonNode name) {
        replace("rename " + sort, harmful, name.span(), YsonText.quoted(Mutant.misspell(string(name), random)));
    }

    private void drop(String sort, boolean harmful, Span span) {
        int end = text.charAt(span.end()) == ';' ? span.end() + 1 : span.end();
        add("drop " + sort, harmful, span, "", text.substring(0, span.start()) + text.substring(end));
    }

    private void retype(String sort, YsonNode column) {
        YsonNode type = child(column, "type");
        List<String> others =
                WIRE_TYPES.stream().filter(other -> !other.equals(string(type))).toList();
        replace("retype " + sort, HARMFUL, type.span(), others.get(random.nextInt(others.size())));
    }

    private void swapAll(String kind, boolean harmful, List<YsonNode> nodes) {
        for (int second = 1; second < nodes.size(); second++) {
            for (int first = 0; first < second; first++) {
                swap(kind, harmful, nodes.get(first).span(), nodes.get(second).span());
            }
        }
    }

    private void swapTwo(String kind, boolean harmful, List<Span> spans) {
        int second = 1 + random.nextInt(spans.size() - 1);
        swap(kind, harmful, spans.get(random.nextInt(second)), spans.get(second));
    }

    private void swap(String kind, boolean harmful, Span first, Span second) {
        add(
                kind,
                harmful,
                first,
                "line " + second.origin().line(),
                text.substring(0, first.start())
                        + text.substring(second.start(), second.end())
                        + text.substring(first.end(), second.start())
                        + text.substring(first.start(), first.end())
                        + text.substring(second.end()));
    }

    private void replace(String kind, boolean harmful, Span span, String replacement) {
        add(
                kind,
                harmful,
                span,
                replacement,
                text.substring(0, span.start()) + replacement + text.substring(span.end()));
    }

    private void add(String kind, boolean harmful, Span span, String result, String mutated) {
        // A mutant that does not parse would be caught for the wrong reason.
        YsonParser.parse(kind, mutated).orThrow();
        mutants.add(new Mutant(
                kind,
                harmful,
                "pipeline.yson:" + span.origin().line() + " " + result,
                file,
                () -> mutated.getBytes(UTF_8)));
    }

    private static Set<String> keyColumnsOf(String stream, List<YsonMap.Entry> computations) {
        return computations.stream()
                .map(YsonMap.Entry::value)
                .filter(body -> items(body, "input_stream_ids").stream()
                        .map(SpecMutants::string)
                        .anyMatch(stream::equals))
                .flatMap(body -> items(body, "group_by_schema").stream())
                .map(column -> string(child(column, "name")))
                .collect(Collectors.toSet());
    }

    private static Optional<YsonNode> find(YsonNode map, String key) {
        return map.asMap().orElseThrow().get(key);
    }

    private static YsonNode child(YsonNode map, String key) {
        return find(map, key).orElseThrow();
    }

    private static List<YsonMap.Entry> entries(YsonNode map, String key) {
        return find(map, key).flatMap(YsonNode::asMap).map(YsonMap::entries).orElse(List.of());
    }

    private static List<YsonNode> items(YsonNode map, String key) {
        return find(map, key).flatMap(YsonNode::asList).map(YsonList::items).orElse(List.of());
    }

    private static String string(YsonNode node) {
        return node.asString().orElseThrow();
    }
}
