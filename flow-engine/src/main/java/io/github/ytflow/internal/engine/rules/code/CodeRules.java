package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class CodeRules {
    private CodeRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}
