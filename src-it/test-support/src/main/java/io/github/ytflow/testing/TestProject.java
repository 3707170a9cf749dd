package io.github.ytflow.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A project in Maven's layout that a test writes and compiles. */
public record TestProject(Path root) {
    private static final Pattern PACKAGE = Pattern.compile("^package [\\w.]+;?", Pattern.MULTILINE);

    private static final List<String> USUAL_IMPORTS = List.of(
            "jakarta.persistence",
            "tech.ytsaurus.flow.computation",
            "tech.ytsaurus.flow.context",
            "tech.ytsaurus.flow.function",
            "tech.ytsaurus.flow.row",
            "tech.ytsaurus.flow.spring",
            "tech.ytsaurus.flow.state",
            "tech.ytsaurus.flow.stream",
            "org.springframework.boot.autoconfigure",
            "org.springframework.context.annotation");

    public Path sources() {
        return root.resolve("src/main/java");
    }

    public Path classes() {
        return root.resolve("target/classes");
    }

    public Path spec() {
        return root.resolve("src/main/resources/pipeline.yson");
    }

    public TestProject spec(String yson) {
        return write(spec(), yson);
    }

    /** Any file, by its path from the root. */
    public TestProject file(String name, String text) {
        return write(root.resolve(name), text);
    }

    /**
     * A source file such as {@code demo/Hit.java}. Text with no package line gets one, and the usual imports, in
     * front of its first line, so that line numbers stay as written.
     */
    public TestProject source(String name, String text) {
        return write(sources().resolve(name), PACKAGE.matcher(text).find() ? text : preamble(name) + text);
    }

    public TestProject compile(Path... dependencies) {
        Compilers.compile(sources(), classes(), List.of(dependencies));
        return this;
    }

    private static String preamble(String name) {
        StringBuilder line = new StringBuilder(
                "package " + name.substring(0, name.lastIndexOf('/')).replace('/', '.') + "; ");
        USUAL_IMPORTS.forEach(
                imported -> line.append("import ").append(imported).append(".*; "));
        if (name.endsWith(".java")) {
            line.append("import java.util.*; import tech.ytsaurus.flow.row.Timer; ");
        }
        return line.toString();
    }

    private TestProject write(Path file, String text) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.writeString(file, text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
