package io.github.ytflow.internal.base;

import java.nio.file.Path;

/**
 * Where a fact was read. Lines and columns start at 1, and 0 means unknown.
 *
 * @param file an absolute path, or a name such as {@code demo/Hit.java} when the file is not at hand
 */
public record Origin(String file, int line, int column) implements Comparable<Origin> {
    public static Origin of(String file) {
        return new Origin(file, 0, 0);
    }

    public static Origin of(Path file) {
        return of(file.toAbsolutePath().normalize().toString());
    }

    @Override
    public int compareTo(Origin other) {
        int byFile = file.compareTo(other.file);
        if (byFile != 0) {
            return byFile;
        }
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}
