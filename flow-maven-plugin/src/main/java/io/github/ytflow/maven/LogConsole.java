package io.github.ytflow.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ytflow.internal.engine.finding.Severity;
import io.github.ytflow.internal.engine.report.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import org.apache.maven.plugin.logging.Log;

/** Shows findings at Maven's matching log level. */
record LogConsole(Log log) implements Console {
    // Maven 4 turns System.out into log lines, whose prefix would hide an annotation from GitHub.
    private static final PrintStream STANDARD_OUTPUT =
            new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

    @Override
    public void document(String text) {
        System.out.flush();
        // A quiet Maven may have left a colour reset at the start of the line.
        STANDARD_OUTPUT.print((log.isInfoEnabled() ? "" : "\n") + text + "\n");
    }

    @Override
    public void finding(Severity severity, String text) {
        switch (severity) {
            case ERROR -> log.error(text);
            case WARNING -> log.warn(text);
            default -> log.info(text);
        }
    }

    @Override
    public void info(String text) {
        log.info(text);
    }
}
