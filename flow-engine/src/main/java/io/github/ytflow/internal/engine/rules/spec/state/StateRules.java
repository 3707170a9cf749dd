package io.github.ytflow.internal.engine.rules.spec.state;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class StateRules {
    private StateRules() {}

    public static List<Rule> all() {
        return List.of(
                new InvalidStateNameRule(),
                new StateNameClashRule(),
                new StateKeyMismatchRule(),
                new SimilarStatePathRule(),
                new TableWriteConflictRule(),
                new JoinerWithoutKeyRule(),
                new InvalidKeyProviderRule(),
                new InvalidVisitorStateRule(),
                new InvalidWeakStateRule(),
                new StateJoinerMismatchRule(),
                new ManagerWithoutPreloadRule());
    }
}
