package io.github.ytflow.internal.engine.run;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.base.Phrases;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a request's files and globs into spec files. */
public final class SpecFinder {
    private static final String DEFAULT_NAME = "pipeline.yson";
    private static final String GLOB_CHARACTERS = "*?[{";

    private SpecFinder() {}

    /** In a stable order. A plain name is returned whether or not it exists; a glob gives what matches. */
    public static List<Path> find(Request request) {
        Set<Path> found = new LinkedHashSet<>();
        for (String spec : request.specs()) {
            found.addAll(expand(request.workingDirectory(), spec));
        }
        if (request.specs().isEmpty()) {
            for (Path directory : request.code().resources()) {
                found.addAll(filesUnder(directory, Integer.MAX_VALUE, file -> file.endsWith(DEFAULT_NAME)));
            }
        }
        return List.copyOf(found);
    }

    /** A glob that has stopped matching must not hide behind one that still does. */
    static void requireEachToMatch(Request request) {
        for (String spec : request.specs()) {
            if (request.specs().size() > 1
                    && expand(request.workingDirectory(), spec).isEmpty()) {
                throw new CannotRunException(
                        "nothing matches " + Phrases.quote(spec) + " in " + request.workingDirectory());
            }
        }
    }

    /** For the message of a run that found no spec. */
    public static String whereItLooked(Request request) {
        if (!request.specs().isEmpty()) {
            return "nothing matches " + Phrases.quoteAll(request.specs()) + " in " + request.workingDirectory();
        }
        List<String> places =
                request.code().resources().stream().map(Path::toString).toList();
        return "no " + DEFAULT_NAME
                + (places.isEmpty() ? " among the resources" : " under " + String.join(", ", places));
    }

    static List<Path> expand(Path directory, String spec) {
        int wildcard = IntStream.range(0, spec.length())
                .filter(i -> GLOB_CHARACTERS.indexOf(spec.charAt(i)) >= 0)
                .findFirst()
                .orElse(-1);
        if (wildcard < 0
                || new File(directory.toFile(), spec).exists()
                || (new File(spec).isAbsolute() && new File(spec).exists())) {
            return List.of(directory.resolve(spec).toAbsolutePath().normalize());
        }
        String pattern = spec.replace(File.separatorChar, '/');
        int fixed = pattern.lastIndexOf('/', wildcard) + 1;
        Path base = directory.resolve(pattern.substring(0, fixed));
        String glob = pattern.substring(fixed);
        // In builds "**/" also stands for no directory at all, which Java's globs do not know.
        PathMatcher deep = matcher(spec, glob);
        PathMatcher shallow = matcher(spec, glob.replace("**/", ""));
        int depth = glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length;
        return filesUnder(base, depth, file -> deep.matches(file) || shallow.matches(file));
    }

    private static PathMatcher matcher(String spec, String glob) {
        try {
            return FileSystems.getDefault().getPathMatcher("glob:" + glob);
        } catch (PatternSyntaxException e) {
            throw new CannotRunException(
                    Phrases.quote(spec) + " is neither a file nor a glob: " + e.getDescription(), e);
        }
    }

    private static List<Path> filesUnder(Path directory, int depth, Predicate<Path> relativeMatches) {
        Path base = directory.toAbsolutePath().normalize();
        if (!Files.isDirectory(base)) {
            return List.of();
        }
        // The trailing "." makes the walk enter a base that is itself a link.
        try (Stream<Path> files = Files.walk(base.resolve("."), depth)) {
            return files.map(Path::normalize)
                    .filter(file -> relativeMatches.test(base.relativize(file)) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw CannotRunException.io("list", base, e);
        } catch (UncheckedIOException e) {
            throw CannotRunException.io("list", base, Objects.requireNonNull(e.getCause()));
        }
    }
}
