package io.github.ytflow.internal.engine.config;

import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Applies the configured severities and suppressions, and remembers which suppressions were needed. */
public final class Judge {
    private final Configuration configuration;
    private final Set<String> suppressible = new HashSet<>();
    private final Set<String> used = new HashSet<>();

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
                kept.add(severity == null ? finding : finding.withSeverity(severity));
            }
        }
        return kept;
    }

    public int suppressedCount() {
        return used.size();
    }

    /** A finding for each entry of the section that has silenced nothing so far. */
    public List<Finding> unused(Suppression.Section section) {
        return apply(configuration.suppressions().stream()
                .filter(entry -> entry.section() == section && !used.contains(key(entry.rule(), entry.subject())))
                .map(ConfigRules::unused)
                .toList());
    }

    private static String key(String rule, String subject) {
        return rule + "\0" + subject;
    }
}
