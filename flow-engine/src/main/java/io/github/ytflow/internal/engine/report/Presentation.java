package io.github.ytflow.internal.engine.report;

import io.github.ytflow.internal.engine.run.Outcome;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants an outcome shown.
 *
 * @param file where the report goes; the console then gets plain text
 * @param verbose whether text lists the notes
 */
public record Presentation(Format format, @Nullable Path file, boolean verbose, boolean colour) {
    public void show(Outcome outcome, Console console) {
        console.info(outcome.findings().toString());
    }
}
