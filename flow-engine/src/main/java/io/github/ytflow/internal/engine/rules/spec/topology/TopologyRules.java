package io.github.ytflow.internal.engine.rules.spec.topology;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class TopologyRules {
    private TopologyRules() {}

    public static List<Rule> all() {
        return List.of(
                new UndeclaredStreamRule(),
                new UncheckedStreamRule(),
                new MissingProducerRule(),
                new MultipleProducersRule(),
                new MissingInputRule(),
                new UnsupportedSectionRule(),
                new PassthroughFanOutRule(),
                new PassthroughWithoutOutputRule(),
                new InvalidSinkInputRule(),
                new InvalidDependencyRule(),
                new SwiftOutputDependencyRule(),
                new StreamCycleRule(),
                new UnknownUpstreamStreamRule(),
                new UnknownPriorityStreamRule(),
                new LocalStreamReadRule());
    }
}
