package io.github.ytflow.maven;

import io.github.ytflow.internal.base.CannotRunException;
import io.github.ytflow.internal.model.classes.ClassHeader;
import io.github.ytflow.internal.model.classes.ClassIndex;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The classes that a compilation leaves behind although their source is gone. Kotlin's compiler removes none, and
 * Java's plugin only those that it remembers writing, and only while some source is left.
 */
final class StaleClasses {
    private static final String OUR_CODECS = "io/github/ytflow/";

    private final ReactorModule module;
    private final Map<Path, FileTime> before;

    /** To be made before the compilation. */
    StaleClasses(ReactorModule module) {
        this.module = module;
        this.before = classFiles();
    }

    /** Returns what it deleted. */
    List<Path> delete() {
        List<Path> stale = find();
        for (Path file : stale) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw CannotRunException.io("delete the stale class", file, e);
            }
        }
        return stale;
    }

    private List<Path> find() {
        if (before.isEmpty() || takesClassesFromElsewhere()) {
            return List.of();
        }
        Map<Path, FileTime> after = classFiles();
        Map<Path, ClassHeader> untouched = new TreeMap<>();
        boolean wroteKotlin = false;
        try (ClassIndex index = ClassIndex.open(List.of(module.classes()), List.of())) {
            for (String name : index.ownClasses()) {
                Path file = module.classes().resolve(name + ".class");
                ClassHeader header = index.header(name);
                if (header == null || !after.containsKey(file) || isCopied(name)) {
                    continue;
                }
                if (Objects.equals(after.get(file), before.get(file))) {
                    untouched.put(file, header);
                } else {
                    wroteKotlin |= header.isKotlin();
                }
            }
        }
        boolean kotlinIsFresh = (wroteKotlin && !isKotlinIncremental()) || !module.hasSources(".kt");
        List<Path> roots = javaRoots();
        untouched.values().removeIf(header -> header.isKotlin() ? !kotlinIsFresh : !lostJavaSource(header, roots));
        return List.copyOf(untouched.keySet());
    }

    private static boolean lostJavaSource(ClassHeader header, List<Path> roots) {
        String source = header.sourceFile();
        if (source == null || !source.endsWith(".java")) {
            return false;
        }
        String path = header.name().substring(0, header.name().lastIndexOf('/') + 1) + source;
        return roots.stream().noneMatch(root -> new File(root.toFile(), path).exists());
    }

    /** A generator that had nothing to do may not have told Maven of its directory. */
    private List<Path> javaRoots() {
        File[] generated =
                module.buildDirectory().resolve("generated-sources").toFile().listFiles();
        return Stream.concat(
                        module.sourceRoots().stream(),
                        Stream.ofNullable(generated).flatMap(Arrays::stream).map(File::toPath))
                .toList();
    }

    private boolean isCopied(String name) {
        return name.startsWith(OUR_CODECS)
                || module.resources().directories().stream()
                        .anyMatch(directory -> Files.exists(directory.resolve(name + ".class")));
    }

    /** Unpacked classes have no source here, and would not be unpacked again. */
    private boolean takesClassesFromElsewhere() {
        return Files.exists(module.buildDirectory().resolve("dependency-maven-plugin-markers"));
    }

    /** In this mode the compiler rewrites only what changed, and removes classes itself. */
    private boolean isKotlinIncremental() {
        return Files.exists(module.buildDirectory().resolve("kotlin-ic"));
    }

    private Map<Path, FileTime> classFiles() {
        Map<Path, FileTime> times = new HashMap<>();
        for (Path file : FileTrees.list(module.classes(), ".class")) {
            try {
                times.put(file, Files.getLastModifiedTime(file));
            } catch (IOException e) {
                throw CannotRunException.io("read", file, e);
            }
        }
        return times;
    }
}
