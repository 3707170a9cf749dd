package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import java.util.function.Consumer;

/**
 * One check on a release. The first related place of each finding is what changed, in the baseline, so two findings
 * that share it have one cause.
 */
interface ChangeRule {
    RuleInfo info();

    void check(Release release, Consumer<Finding> findings);
}
