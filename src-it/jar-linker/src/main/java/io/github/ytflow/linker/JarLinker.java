package io.github.ytflow.linker;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Copies a jar, with the project's classes linked. The same input gives the same bytes. */
public final class JarLinker {
    /** The project's classes but for the codec runtime, which is copied from the jar into the user's program. */
    private static final Pattern LINKED = Pattern.compile("io/github/ytflow/(?!codec/).*\\.class");

    /** What nearly every run loads is not compressed. */
    private static final List<String> STORED = List.of("io/github/ytflow/", "org/objectweb/asm/", "picocli/");

    private JarLinker() {}

    /** Takes the jar to read and the jar to write. */
    public static void main(String[] arguments) throws IOException {
        try (ZipFile in = new ZipFile(arguments[0]);
                ZipOutputStream out =
                        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1]))))) {
            copy(in, out);
        }
    }

    private static void copy(ZipFile in, ZipOutputStream out) throws IOException {
        ClassLinker linker = new ClassLinker();
        List<? extends ZipEntry> entries = Collections.list(in.entries());
        LocalDateTime time = entries.get(0).getTimeLocal();
        for (ZipEntry entry : entries) {
            String name = entry.getName();
            try (InputStream content = in.getInputStream(entry)) {
                byte[] bytes = content.readAllBytes();
                write(out, name, LINKED.matcher(name).matches() ? linker.link(bytes) : bytes, time);
            }
        }
        for (LambdaClass lambdas : linker.lambdaClasses()) {
            write(out, lambdas.name() + ".class", lambdas.toBytes(), time);
        }
    }

    private static void write(ZipOutputStream out, String name, byte[] bytes, LocalDateTime time) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(time);
        if (STORED.stream().anyMatch(name::startsWith)) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(bytes.length);
            entry.setCrc(checksum.getValue());
        }
        out.putNextEntry(entry);
        out.write(bytes);
    }
}
