package io.github.ytflow.internal.model.bytecode;

import io.github.ytflow.internal.model.bytecode.Value.Boxed;
import io.github.ytflow.internal.model.bytecode.Value.Constant;
import io.github.ytflow.internal.model.bytecode.Value.Null;
import io.github.ytflow.internal.model.bytecode.Value.Unknown;
import java.util.List;

/** Follows the computation's parameters into the branches that they decide. */
final class Parameters {
    private Parameters() {}

    /** What a library makes of parameters and constants alone is a parameter too. */
    static List<Outcome> passedOn(Call call, List<Outcome> outcomes) {
        if (!decide(call.arguments())) {
            return outcomes;
        }
        return outcomes.stream()
                .map(outcome -> outcome.value() instanceof Unknown result
                        ? new Outcome(outcome.route(), new Unknown(result.type(), true))
                        : outcome)
                .toList();
    }

    /** Whether the values depend on the parameters, and on no message. */
    static boolean decide(List<Value> values) {
        return values.stream().anyMatch(Parameters::isParameter)
                && values.stream()
                        .allMatch(value -> isParameter(value)
                                || value instanceof Constant
                                || (value instanceof Boxed boxed && boxed.content() instanceof Constant)
                                || value instanceof Null);
    }

    private static boolean isParameter(Value value) {
        return value instanceof Unknown unknown && unknown.isParameter();
    }
}
