package io.github.ytflow.internal.engine.rules.evolution;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.engine.deployment.ComputationChange;
import io.github.ytflow.internal.engine.deployment.DeployedState;
import io.github.ytflow.internal.engine.deployment.Encoding;
import io.github.ytflow.internal.engine.deployment.Pair;
import io.github.ytflow.internal.engine.deployment.Release;
import java.util.ArrayList;
import java.util.List;

/** A state whose old rows today's code decodes, with both encodings known. */
record StoredValue(Name computation, DeployedState state, Encoding before, Encoding after) {

    static List<StoredValue> all(Release release) {
        List<StoredValue> values = new ArrayList<>();
        for (ComputationChange computation : release.keptComputations()) {
            for (Pair<DeployedState> state : computation.keptStates()) {
                Encoding before = state.before().encoding();
                Encoding after = state.after().encoding();
                if (before != null
                        && after != null
                        && PathChange.of(state.before().paths(), state.after().paths()) != PathChange.MOVED) {
                    values.add(new StoredValue(computation.id(), state.after(), before, after));
                }
            }
        }
        return values;
    }

    String id() {
        return computation.text() + state.storedName();
    }

    @Override
    public String toString() {
        return Wording.state(state, computation);
    }
}
