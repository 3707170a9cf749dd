package io.github.ytflow.internal.engine.config;

import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies the configured severities and suppressions, and remembers which suppressions were needed. */
public final class Judge {
    private final Configuration configuration;
    private final Set<String> suppressible = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Map<String, Set<String>> keptSubjects = new HashMap<>();

    public Judge(Configuration configuration) {
        this.configuration = configuration;
        configuration.suppressions().forEach(entry -> suppressible.add(key(entry.rule(), entry.subject())));
    }

    public List<Finding> apply(List<Finding> findings) {
        List<Finding> kept = new ArrayList<>();
        for (Finding finding : findings) {
            String key = key(finding.rule(), finding.subject());
            if (suppressible.contains(key)) {
                used.add(key);
            } else if (!configuration.disabled().contains(finding.rule())) {
                Severity severity = configuration.severities().get(finding.rule());
                keptSubjects
                        .computeIfAbsent(finding.rule(), rule -> new LinkedHashSet<>())
                        .add(finding.subject());
                kept.add(severity == null ? finding : finding.withSeverity(severity));
            }
        }
        return kept;
    }

    /** Without those of the rules that are switched off. */
    public List<Finding> enabled(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> !configuration.disabled().contains(finding.rule()))
                .toList();
    }

    public int suppressedCount() {
        return used.size();
    }

    /** A finding for each entry on one of these rules that has silenced nothing so far. */
    public List<Finding> unused(Set<String> rules) {
        return apply(configuration.suppressions().stream()
                .filter(entry -> rules.contains(entry.rule()) && !used.contains(key(entry.rule(), entry.subject())))
                .map(entry -> ConfigRules.unused(entry, keptSubjects.getOrDefault(entry.rule(), Set.of())))
                .toList());
    }

    private static String key(String rule, String subject) {
        return rule + "\0" + subject;
    }
}
