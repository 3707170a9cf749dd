package io.github.ytflow.maven;

import io.github.ytflow.internal.base.CannotRunException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks for files by extension. An absent directory holds none. */
final class FileTrees {
    private FileTrees() {}

    static boolean holds(Path directory, String extension) {
        return search(directory, extension, files -> files.findAny().isPresent());
    }

    static List<Path> list(Path directory, String extension) {
        return search(directory, extension, Stream::toList);
    }

    private static <T> T search(Path directory, String extension, Function<Stream<Path>, T> collect) {
        if (!Files.isDirectory(directory)) {
            return collect.apply(Stream.empty());
        }
        try (Stream<Path> files = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
            return collect.apply(
                    files.filter(file -> file.toString().endsWith(extension) && Files.isRegularFile(file)));
        } catch (IOException e) {
            throw CannotRunException.io("list", directory, e);
        } catch (UncheckedIOException e) {
            throw CannotRunException.io("list", directory, Objects.requireNonNull(e.getCause()));
        }
    }
}
