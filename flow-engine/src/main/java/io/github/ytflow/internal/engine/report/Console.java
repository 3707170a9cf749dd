package io.github.ytflow.internal.engine.report;

import io.github.ytflow.internal.engine.finding.Severity;

/** Where a front end shows things. Text arrives safe to print, and without a final line break. */
public interface Console {
    /** A document for another program, which must reach standard output as it is. */
    void document(String text);

    /** A finding; may span lines. */
    void finding(Severity severity, String text);

    /** Anything else for a person to read; may span lines. */
    void info(String text);
}
