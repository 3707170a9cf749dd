package io.github.ytflow.cli;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.engine.finding.Printable;
import io.github.ytflow.internal.engine.report.Console;
import io.github.ytflow.internal.engine.report.Format;
import io.github.ytflow.internal.engine.report.Presentation;
import io.github.ytflow.internal.engine.run.Outcome;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One invocation, with its surroundings passed in. */
record Cli(Path workingDirectory, PrintStream out, PrintStream err, boolean onTerminal) {
    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int COULD_NOT_RUN = 2;

    int run(String... arguments) {
        try {
            Optional<Arguments> plain = PlainArguments.read(List.of(arguments), workingDirectory);
            return plain.isPresent() ? runEngine(plain.get()) : new FullParser(this).run(arguments);
        } catch (CannotRunException e) {
            printError(e);
            return COULD_NOT_RUN;
        }
    }

    int runEngine(Arguments given) {
        // Without a UTF-8 locale Java cannot name such a directory, and every file in it would seem to be missing.
        if (!Files.isDirectory(workingDirectory)) {
            throw new CannotRunException(
                    workingDirectory + ": cannot open the working directory; " + CannotRunException.LOCALE_HINT);
        }
        Presentation presentation = given.presentation(onTerminal);

        boolean outHoldsDocument = presentation.format() != Format.TEXT && presentation.file() == null;
        Console console = new StreamConsole(out, outHoldsDocument ? err : out);
        Outcome outcome = presentation.run(given.request(), given.command().task(given), console);
        return outcome.failed() ? FAILED : PASSED;
    }

    void printError(RuntimeException cause) {
        err.println("error: " + Printable.line(String.valueOf(cause.getMessage())));
    }
}
