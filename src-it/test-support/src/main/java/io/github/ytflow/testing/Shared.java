package io.github.ytflow.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Assumptions;

/** Finds the repository and the reference data that may lie beside it. */
public final class Shared {
    private Shared() {}

    public static Path repository() {
        Path directory = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(directory.resolve("flow-engine"))) {
            directory = Objects.requireNonNull(directory.getParent(), "tests must run inside the repository");
        }
        return directory;
    }

    /** A file under {@code ../shared}; where that is absent, the calling test is reported as skipped. */
    public static Path file(String name) {
        Path file = repository().resolveSibling("shared").resolve(name);
        Assumptions.assumeTrue(Files.exists(file), "../shared/" + name + " is absent");
        return file;
    }

    /** A JSON resource on the test class path. */
    public static JsonNode json(String resource) {
        try (InputStream in = Shared.class.getResourceAsStream(resource)) {
            return new ObjectMapper().readTree(Objects.requireNonNull(in, resource));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
