package io.github.ytflow.internal.engine.testing;

import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lays files out as projects, compiling each distinct set of sources once. */
public final class CaseProjects {
    private final Path directory;
    private final Map<Map<String, String>, Path> compiled = new HashMap<>();
    private int count;

    public CaseProjects(Path directory) {
        this.directory = directory;
    }

    public TestProject create(Map<String, String> files) throws IOException {
        TestProject project = new TestProject(directory.resolve("case" + count++));
        Map<String, String> sources = new TreeMap<>();
        files.forEach((name, text) -> {
            if (name.endsWith(".java") || name.endsWith(".kt")) {
                sources.put(name, text);
                project.source(name, text);
            } else {
                boolean isResource = name.equals("pipeline.yson") || name.startsWith("application");
                project.file(isResource ? "src/main/resources/" + name : name, text);
            }
        });
        if (compiled.containsKey(sources)) {
            copy(compiled.get(sources), project.classes());
        } else if (!sources.isEmpty()) {
            compiled.put(sources, project.compile().classes());
        }
        return project;
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
