package io.github.ytflow.cli;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.engine.report.Format;
import io.github.ytflow.internal.engine.report.Presentation;
import io.github.ytflow.internal.engine.run.Filtering;
import io.github.ytflow.internal.engine.run.Request;
import io.github.ytflow.internal.model.program.ProgramInputs;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One command's parsed options, as the engine wants them. */
record Arguments(Command command, Map<Flag, List<String>> values, Path workingDirectory) {
    Request request() {
        List<Path> resources = paths(Flag.RESOURCES);
        if (resources.isEmpty() && !has(Flag.SPEC)) {
            resources = List.of(resolve("src/main/resources"));
        }
        ProgramInputs code = new ProgramInputs(
                joinedPaths(Flag.CLASSES), joinedPaths(Flag.CLASSPATH), joinedPaths(Flag.SOURCES), resources);
        return new Request(
                workingDirectory,
                all(Flag.SPEC),
                code,
                paths(Flag.OVERLAY),
                path(Flag.CONFIG),
                Filtering.of(properties()),
                has(Flag.STRICT));
    }

    Presentation presentation(boolean onTerminal) {
        boolean colour = switch (text(Flag.COLOR, "auto")) {
            case "auto" -> onTerminal;
            case "always" -> true;
            case "never" -> false;
            default -> throw new CannotRunException(Flag.COLOR + " takes auto, always or never");
        };
        return new Presentation(
                Format.named(text(Flag.FORMAT, "text")), path(Flag.REPORT_FILE), has(Flag.VERBOSE), colour);
    }

    boolean has(Flag flag) {
        return values.containsKey(flag);
    }

    String text(Flag flag, String otherwise) {
        return has(flag) ? all(flag).get(0) : otherwise;
    }

    List<String> all(Flag flag) {
        return values.getOrDefault(flag, List.of());
    }

    @Nullable
    Path path(Flag flag) {
        return has(flag) ? resolve(text(flag, "")) : null;
    }

    private List<Path> paths(Flag flag) {
        return all(flag).stream().map(this::resolve).toList();
    }

    private List<Path> joinedPaths(Flag flag) {
        List<Path> paths = all(flag).stream()
                .flatMap(joined -> Arrays.stream(joined.split(File.pathSeparator, -1)))
                .filter(entry -> !entry.isEmpty())
                .map(this::resolve)
                .toList();
        // An unset shell variable must not turn into a run that checks no class.
        if (flag == Flag.CLASSES && has(flag) && paths.isEmpty()) {
            throw new CannotRunException(flag + " is empty; name a directory or a jar");
        }
        return paths;
    }

    private Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>();
        for (String property : all(Flag.PROPERTY)) {
            int equals = property.indexOf('=');
            if (equals < 1) {
                throw new CannotRunException(Flag.PROPERTY + " takes NAME=VALUE, not " + Phrases.quote(property));
            }
            properties.put(property.substring(0, equals), property.substring(equals + 1));
        }
        return properties;
    }

    private Path resolve(String name) {
        try {
            return workingDirectory.resolve(name).normalize();
        } catch (InvalidPathException e) {
            throw CannotRunException.path(e);
        }
    }
}
