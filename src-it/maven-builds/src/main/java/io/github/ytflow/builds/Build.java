package io.github.ytflow.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A finished process, and all that it printed. */
public record Build(List<String> command, int exitCode, String log) {
    private static final int MOST_MINUTES = 10;

    /** Runs a program to its end, with these variables added to the environment. */
    public static Build run(Path directory, Map<String, String> environment, List<String> command) {
        try {
            Path log = Files.createTempFile("build", ".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(directory.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            // Set by the Maven that runs the tests, and about its project.
            builder.environment().keySet().removeIf(name -> name.startsWith("MAVEN_") || name.equals("M2_HOME"));
            builder.environment().putAll(environment);
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                int exitCode =
                        process.waitFor(MOST_MINUTES, java.util.concurrent.TimeUnit.MINUTES) ? process.exitValue() : -1;
                return new Build(command, exitCode, new String(Files.readAllBytes(log), UTF_8));
            } finally {
                process.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** The log of a build that must have passed. */
    public String passed() {
        return logIf(exitCode == 0);
    }

    /** The log of a build that must have failed, and without a stack trace. */
    public String failed() {
        return logIf(exitCode == 1 && !log.contains("\tat "));
    }

    private String logIf(boolean isAsExpected) {
        if (!isAsExpected) {
            throw new AssertionError(String.join(" ", command) + " exited with " + exitCode + ":\n" + log);
        }
        return log;
    }
}
