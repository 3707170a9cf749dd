package io.github.ytflow.internal.engine.acceptance;

import io.github.ytflow.testing.Shared;
import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project of {@code src-it/examples}. */
record Example(String name) {
    static final List<Example> ALL = Stream.of(
                    "typed-streams-java", "typed-streams-kotlin", "static-table-join-java", "static-table-join-kotlin")
            .map(Example::new)
            .toList();

    boolean isTyped() {
        return name.startsWith("typed");
    }

    String language() {
        return name.endsWith("java") ? "java" : "kotlin";
    }

    String spec() throws IOException {
        return Files.readString(main().resolve("resources/pipeline.yson"));
    }

    /** The text of each source file, by its path from the source root. */
    Map<String, String> sources() throws IOException {
        Path root = main().resolve(language());
        Map<String, String> sources = new TreeMap<>();
        for (Path file : filesUnder(root)) {
            sources.put(root.relativize(file).toString(), Files.readString(file));
        }
        return sources;
    }

    TestProject compileIn(Path root) throws IOException {
        TestProject project = new TestProject(root).spec(spec());
        sources().forEach(project::source);
        return project.compile();
    }

    static List<Path> filesUnder(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private Path main() {
        return Shared.repository().resolve("src-it/examples").resolve(name).resolve("src/main");
    }

    @Override
    public String toString() {
        return name;
    }
}
