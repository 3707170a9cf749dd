package io.github.ytflow.internal.engine.rules.spec.shape;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.engine.rules.Rule;
import io.github.ytflow.internal.model.spec.MisspeltKey;
import java.util.function.Consumer;

final class MisspeltKeyRule implements Rule {
    private static final RuleInfo INFO = new RuleInfo(
            "misspelt-key",
            Severity.WARNING,
            "An unknown key is a near miss of a known one. It is an error where the pipeline fails"
                    + " without the key that was meant.",
            "Flow ignores the key, so the setting has no effect.",
            "timer_streams = {timeout = {time_tpye = \"system_time\"}};",
            "Correct the spelling.");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void check(Pipeline pipeline, Consumer<Finding> findings) {
        for (MisspeltKey key : pipeline.spec().misspeltKeys()) {
            findings.accept(finding(key));
        }
    }

    @Override
    public boolean needsParsedSpec() {
        return false;
    }

    static Finding finding(MisspeltKey key) {
        return INFO.at(
                key.written().origin(),
                key.subject(),
                key.place() + " has the unknown key " + key.written() + ", which Flow ignores; did you mean "
                        + Phrases.quote(key.meant()) + "?",
                "rename the key to " + Phrases.quote(key.meant()));
    }
}
