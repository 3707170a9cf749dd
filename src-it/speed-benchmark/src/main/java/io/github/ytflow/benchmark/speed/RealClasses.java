package io.github.ytflow.benchmark.speed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** The class files of real libraries, as the bulk of a large project or of its dependencies. */
final class RealClasses {
    private static final int CLASSES_PER_JAR = 500;

    private static final class ClassFile {
        final String path;
        final byte[] bytes;

        ClassFile(String path, byte[] bytes) {
            this.path = path;
            this.bytes = bytes;
        }
    }

    private final List<ClassFile> files = new ArrayList<>();

    RealClasses(List<Path> jars) throws IOException {
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().endsWith(".class") && !entry.getName().endsWith("module-info.class")) {
                        try (InputStream in = zip.getInputStream(entry)) {
                            files.add(new ClassFile(entry.getName(), in.readAllBytes()));
                        }
                    }
                }
            }
        }
    }

    /** Where the libraries run out, they are repeated in other packages. */
    void unpack(int count, Path directory) throws IOException {
        for (int i = 0; i < count; i++) {
            int copy = i / files.size();
            ClassFile original = files.get(i % files.size());
            ClassFile file = copy == 0 ? original : moved(original, "copy" + copy + "/");
            Path target = directory.resolve(file.path);
            Files.createDirectories(target.getParent());
            Files.write(target, file.bytes);
        }
    }

    /** Jars of an ordinary size; where the libraries run out, the jars are repeated under other names. */
    List<Path> pack(int count, Path directory) throws IOException {
        Files.createDirectories(directory);
        int distinct = files.size() / CLASSES_PER_JAR;
        List<Path> jars = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Path jar = directory.resolve("library-" + i + ".jar");
            if (i < distinct) {
                write(files.subList(i * CLASSES_PER_JAR, (i + 1) * CLASSES_PER_JAR), jar);
            } else {
                Files.copy(jars.get(i % distinct), jar);
            }
            jars.add(jar);
        }
        return jars;
    }

    private static void write(List<ClassFile> content, Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            // Build tools list each folder too.
            Set<String> folders = new HashSet<>();
            for (ClassFile file : content) {
                for (int slash = file.path.indexOf('/'); slash >= 0; slash = file.path.indexOf('/', slash + 1)) {
                    String folder = file.path.substring(0, slash + 1);
                    if (folders.add(folder)) {
                        out.putNextEntry(new ZipEntry(folder));
                    }
                }
                out.putNextEntry(new ZipEntry(file.path));
                out.write(file.bytes);
            }
        }
    }

    private static ClassFile moved(ClassFile file, String prefix) {
        Remapper remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return name.startsWith("java/") ? name : prefix + name;
            }
        };
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(file.bytes).accept(new ClassRemapper(writer, remapper), 0);
        return new ClassFile(prefix + file.path, writer.toByteArray());
    }
}
