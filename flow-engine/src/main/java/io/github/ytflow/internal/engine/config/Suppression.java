package io.github.ytflow.internal.engine.config;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.engine.finding.Printable;
import java.util.Locale;

/** An entry of {@code suppress} or {@code accept}, which silences the findings of one rule about one subject. */
public record Suppression(Section section, String rule, String subject, Origin origin) {
    public enum Section {
        /** A finding that the team lives with. */
        SUPPRESS,
        /** A deliberate change to a deployed pipeline. */
        ACCEPT;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** The section with one entry, to paste into {@code flow.yaml}. */
        public String linesFor(String rule, String subject, String reason) {
            return key() + ":\n" + entry(rule, subject, reason).indent(2).stripTrailing();
        }
    }

    /** One list item, not indented. */
    static String entry(String rule, String subject, String reason) {
        return "- rule: " + rule + "\n  subject: " + quoted(subject) + "\n  reason: " + quoted(reason) + "\n";
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                quoted.append('\\').append((char) c);
            } else if (Printable.isHidden(c)) {
                quoted.append(String.format(Locale.ROOT, "\\U%08X", c));
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append('"').toString();
    }
}
