package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds cycles in a directed graph, in linear time and without recursion. */
public final class Cycles<N, E> {
    private static final int FINISHED = -1;
    private static final int LONGEST_SHOWN = 12;

    /** A node on the current path; {@code lastReported} is the deepest place up to it that a cycle already took. */
    private static final class Step<N, E> {
        private final N node;
        private final Optional<E> arrival;
        private final Iterator<E> rest;
        private int lastReported;

        Step(N node, Optional<E> arrival, Iterator<E> rest, int lastReported) {
            this.node = node;
            this.arrival = arrival;
            this.rest = rest;
            this.lastReported = lastReported;
        }
    }

    private final Map<N, List<E>> edges;
    private final Function<E, N> target;
    private final Map<N, Integer> depths = new HashMap<>();
    private final List<Step<N, E>> path = new ArrayList<>();
    private final List<List<E>> cycles = new ArrayList<>();

    private Cycles(Map<N, List<E>> edges, Function<E, N> target) {
        this.edges = edges;
        this.target = target;
    }

    /** Cycles that share no node, each as its edges in order. There is at least one unless the graph has none. */
    public static <N, E> List<List<E>> in(Map<N, List<E>> edges, Function<E, N> target) {
        Cycles<N, E> search = new Cycles<>(edges, target);
        for (N node : edges.keySet()) {
            if (!search.depths.containsKey(node)) {
                search.explore(node);
            }
        }
        return search.cycles;
    }

    /** {@code "a" -> "b" -> "a"}, cut short where the cycle is long. */
    public static String describe(List<String> nodes) {
        String shown = nodes.stream().limit(LONGEST_SHOWN).map(Phrases::quote).collect(Collectors.joining(" -> "));
        String skipped = nodes.size() > LONGEST_SHOWN ? " -> " + (nodes.size() - LONGEST_SHOWN) + " more" : "";
        return shown + skipped + " -> " + Phrases.quote(nodes.get(0));
    }

    private void explore(N start) {
        enter(start, Optional.empty(), FINISHED);
        while (!path.isEmpty()) {
            Step<N, E> step = path.get(path.size() - 1);
            if (!step.rest.hasNext()) {
                depths.put(step.node, FINISHED);
                path.remove(path.size() - 1);
                continue;
            }
            E edge = step.rest.next();
            Integer depth = depths.get(target.apply(edge));
            if (depth == null) {
                enter(target.apply(edge), Optional.of(edge), step.lastReported);
            } else if (depth > step.lastReported) {
                report(depth, edge);
            }
        }
    }

    private void enter(N node, Optional<E> arrival, int lastReported) {
        depths.put(node, path.size());
        path.add(new Step<>(node, arrival, edges.getOrDefault(node, List.of()).iterator(), lastReported));
    }

    private void report(int start, E closing) {
        List<E> cycle = new ArrayList<>();
        for (int depth = start; depth < path.size(); depth++) {
            path.get(depth).lastReported = depth;
            if (depth > start) {
                cycle.add(path.get(depth).arrival.orElseThrow());
            }
        }
        cycle.add(closing);
        cycles.add(cycle);
    }
}
