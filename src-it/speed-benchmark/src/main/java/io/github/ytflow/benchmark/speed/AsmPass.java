package io.github.ytflow.benchmark.speed;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** The peer that visits each class under a directory on one thread, skips its code and keeps nothing. */
public final class AsmPass extends SimpleFileVisitor<Path> {
    private final ClassVisitor idle = new ClassVisitor(Opcodes.ASM9) {};
    private int visited;

    private AsmPass() {}

    public static void main(String[] arguments) throws IOException {
        AsmPass pass = new AsmPass();
        Files.walkFileTree(Path.of(arguments[0]), pass);
        System.out.println("visited " + pass.visited + " classes");
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        if (file.toString().endsWith(".class")) {
            new ClassReader(Files.readAllBytes(file)).accept(idle, ClassReader.SKIP_CODE);
            visited++;
        }
        return FileVisitResult.CONTINUE;
    }
}
