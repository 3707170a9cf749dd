package io.github.ytflow.internal.model.classes;

import io.github.ytflow.internal.base.CannotRunException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A directory of class files. */
record DirectoryRoot(Path path) implements ClassRoot {
    @Override
    public @Nullable Entry find(String name) {
        Path file = inside(name);
        return file != null && Files.isRegularFile(file) ? new FileEntry(name, file) : null;
    }

    @Override
    public List<Entry> classFiles(String folder) {
        List<Entry> found = new ArrayList<>();
        Path start = inside(folder);
        if (start != null && Files.isDirectory(start)) {
            collect(start, folder, new HashSet<>(), found);
        }
        return found;
    }

    @Override
    public List<ClassPathElement> libraries() {
        return List.of();
    }

    @Override
    public void close() {
        // No file stays open.
    }

    // Names come from class files, so they may be anything.
    private @Nullable Path inside(String name) {
        try {
            Path file = path.resolve(name).normalize();
            return file.startsWith(path) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private void collect(Path directory, String folder, Set<Path> followed, List<Entry> found) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(directory)) {
            for (Path child : children) {
                String name = folder.concat(String.valueOf(child.getFileName()));
                if (name.endsWith(".class") && isFile(child)) {
                    found.add(new FileEntry(name, child));
                } else if (Files.isDirectory(child) && leadsSomewhereNew(child, followed)) {
                    collect(child, name.concat("/"), followed, found);
                }
            }
        } catch (IOException e) {
            throw CannotRunException.io("read", directory, e);
        } catch (DirectoryIteratorException e) {
            throw CannotRunException.io("read", directory, e.getCause());
        }
    }

    // java.io is the quicker in a JVM that has just started, but cannot name a file outside the locale's charset.
    private static boolean isFile(Path file) {
        return file.toFile().isFile() || Files.isRegularFile(file);
    }

    private boolean leadsSomewhereNew(Path directory, Set<Path> followed) throws IOException {
        if (!Files.isSymbolicLink(directory)) {
            return true;
        }
        Path target = directory.toRealPath();
        Path root = path.toRealPath();
        return !target.startsWith(root) && !root.startsWith(target) && followed.add(target);
    }

    private record FileEntry(String name, Path file) implements Entry {
        @Override
        public String location() {
            return file.toString();
        }

        @Override
        public byte[] read() {
            try (InputStream in = open()) {
                return Limits.read(in, in.available(), this);
            } catch (IOException e) {
                throw CannotRunException.io("read", file, e);
            }
        }

        private InputStream open() throws IOException {
            try {
                return new FileInputStream(file.toFile());
            } catch (IOException e) {
                // Either this opens a name that java.io cannot, or it fails with the cause in its type.
                return Files.newInputStream(file);
            }
        }
    }
}
