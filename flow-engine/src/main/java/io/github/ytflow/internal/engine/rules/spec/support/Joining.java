package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import io.github.ytflow.internal.model.spec.JoinOn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What external joiners and state joiners have in common: a name and a {@code join_on}. */
public record Joining(Name name, JoinOn on) {

    public static List<Joining> in(ComputationSpec computation) {
        List<Joining> all = new ArrayList<>();
        computation.joiners().forEach(joiner -> all.add(new Joining(joiner.name(), joiner.joinOn())));
        computation.stateJoiners().forEach(joiner -> all.add(new Joining(joiner.name(), joiner.joinOn())));
        return all;
    }

    public List<Name> listedProviders() {
        return Objects.requireNonNullElse(on.keyProviders(), List.of());
    }
}
