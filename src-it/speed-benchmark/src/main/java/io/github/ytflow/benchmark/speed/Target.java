package io.github.ytflow.benchmark.speed;

import java.util.Locale;

/** A limit on one command's median time, given another's. */
record Target(String title, TimedCommand measured, TimedCommand peer, Kind kind, double limit) {
    static final String HEADER = """
            | Measured | Time | Compared with | Result | At most | Met |
            |---|--:|--:|--:|--:|---|""";

    enum Kind {
        RATIO,
        DIFFERENCE
    }

    /** A row of a Markdown table. */
    String row() {
        double time = measured.medianSeconds();
        double other = peer.medianSeconds();
        double result = kind == Kind.RATIO ? time / other : time - other;
        return String.format(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %s | %s | %s |",
                title,
                time,
                other,
                shown(result),
                shown(limit),
                result <= limit ? "yes" : "**no**");
    }

    private String shown(double figure) {
        return String.format(Locale.ROOT, kind == Kind.RATIO ? "%.2f ×" : "%+.2f s", figure);
    }
}
