package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.spec.ExternalStateSpec;
import java.util.List;

/** What Flow takes as the name of a state. */
public final class StateNames {
    private StateNames() {}

    public static boolean isValid(String name) {
        return name.startsWith("/") && !name.endsWith("/") && !name.contains("//");
    }

    public static List<Name> of(List<ExternalStateSpec> states) {
        return states.stream().map(ExternalStateSpec::name).toList();
    }
}
