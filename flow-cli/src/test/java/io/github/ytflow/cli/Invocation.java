package io.github.ytflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.ytflow.testing.TestProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.stream.Stream;

/** A finished run of the command line in a project's directory. */
record Invocation(int exitCode, String out, String err) {
    static Invocation of(TestProject project, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = new Cli(
                        project.root(), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false)
                .run(arguments);
        return new Invocation(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A command on the project's spec and classes. */
    static Invocation on(TestProject project, String command, String... more) {
        Stream<String> usual =
                Stream.of(command, "--spec", "src/main/resources/pipeline.yson", "--classes", "target/classes");
        return of(project, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }

    JsonNode json() {
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        } catch (IOException e) {
            throw new AssertionError("not one JSON document: " + out + err, e);
        }
    }
}
