package io.github.ytflow.internal.engine.rules.spec.support;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.spec.ComputationSpec;

/** Builds the subjects by which {@code flow.yaml} suppresses a finding. */
public final class Subjects {
    private Subjects() {}

    public static String of(ComputationSpec computation, Name... parts) {
        return of(computation.id(), parts);
    }

    /** Such as {@code enricher/key}; a state's own leading slash is not doubled. */
    public static String of(Name owner, Name... parts) {
        StringBuilder subject = new StringBuilder(owner.text());
        for (Name part : parts) {
            subject.append(part.text().startsWith("/") ? "" : "/").append(part.text());
        }
        return subject.toString();
    }
}
