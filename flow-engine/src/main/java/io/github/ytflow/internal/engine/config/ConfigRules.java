package io.github.ytflow.internal.engine.config;

import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.finding.RuleInfo;
import io.github.ytflow.internal.engine.finding.Severity;
import java.util.List;

/** The rules about {@code flow.yaml} itself. */
public final class ConfigRules {
    static final RuleInfo INVALID = new RuleInfo(
            "invalid-config",
            Severity.ERROR,
            "`flow.yaml` has a syntax error, an unknown key or rule, or a bad value.",
            "Nothing at run time, but the setting would be ignored, so nothing else is checked until it is mended.",
            """
            version: 1
            rules:
              feild-order: warning""",
            "Correct the entry that the finding points to.");

    static final RuleInfo UNUSED = new RuleInfo(
            "unused-suppression",
            Severity.WARNING,
            "An entry of `suppress` in `flow.yaml` matches no finding.",
            "Nothing today, but it would hide the fault if that came back. An unused entry of `accept` is a note, since each new snapshot leaves some.",
            """
            suppress:
              - rule: field-order
                subject: a-stream-that-is-gone
                reason: being migrated""",
            "Remove the entry, or correct its subject.");

    private ConfigRules() {}

    public static List<RuleInfo> infos() {
        return List.of(INVALID, UNUSED);
    }

    static Finding unused(Suppression entry) {
        Finding finding = UNUSED.at(
                entry.origin(),
                entry.rule() + "/" + entry.subject(),
                "no " + entry.rule() + " finding has the subject " + Phrases.quote(entry.subject()),
                "remove this entry from " + entry.section().key());
        return entry.section() == Suppression.Section.ACCEPT ? finding.withSeverity(Severity.NOTE) : finding;
    }
}
