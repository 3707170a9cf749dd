package io.github.ytflow.internal.engine.rules.entity;

import io.github.ytflow.internal.engine.rules.Rule;
import java.util.List;

/** The rules of this package, in the order of the reference. */
public final class EntityRules {
    private EntityRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}
