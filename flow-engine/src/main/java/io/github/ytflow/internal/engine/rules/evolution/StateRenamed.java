package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.DeployedState;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.function.Consumer;

final class StateRenamed implements ChangeRule {
    private static final RuleInfo INFO = new RuleInfo(
            "state-renamed",
            Severity.ERROR,
            "An internal state gets a new name.",
            "Rows are found by the state's name, so it starts empty for every key. An external state may be renamed freely, since its path decides.",
            """
            // deployed: ["word-state"]
            parameters = {internal_states = ["counts"]};""",
            "Keep the old name, or accept the loss in `flow.yaml`.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Release release, Consumer<Finding> findings) {
        for (ComputationChange computation : release.keptComputations()) {
            for (Pair<DeployedState> state : computation.states().differingIn(DeployedState::storedName)) {
                if (state.after().isInternal() && !computation.isRenamed()) {
                    Name old = state.before().name();
                    Name name = state.after().name();
                    findings.accept(INFO.at(
                                    name.origin(),
                                    Wording.subject(computation.id().text(), old.text(), name.text()),
                                    "internal " + Wording.state(state.before(), computation.id()) + " is renamed to "
                                            + name + ", so it starts empty",
                                    "keep the name " + old)
                            .withDetail("Rows are found by the state's name; the old ones stay, unreachable."
                                    + Wording.INFERRED)
                            .withRelated(old.origin(), Wording.DEPLOYED));
                }
            }
        }
    }
}
