package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.finding.RuleInfo;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class EvolutionRules {
    private EvolutionRules() {}

    public static List<RuleInfo> infos() {
        return List.of();
    }
}
