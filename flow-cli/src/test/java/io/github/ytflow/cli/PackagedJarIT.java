package io.github.ytflow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The build rewrites the classes in {@code flow.jar}, so it is compared with those that the other tests run. */
class PackagedJarIT {
    private static final Path JAR = Path.of(System.getProperty("flow.jar"));

    @TempDir
    Path directory;

    @Test
    void eachOwnClassPassesTheVerifier() throws IOException, ClassNotFoundException {
        try (ZipFile jar = new ZipFile(JAR.toFile());
                URLClassLoader loader =
                        new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            List<String> names = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("io/github/ytflow/(cli|internal)/.*\\.class"))
                    .map(name -> name.replace(".class", "").replace('/', '.'))
                    .toList();

            assertThat(names).anyMatch(name -> name.contains(".Lambdas$"));
            for (String name : names) {
                Class.forName(name, true, loader);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "validate --classes target/classes --verbose",
                "validate --classes target/classes --format sarif",
                "describe --classes target/classes --format json",
                "generate-spec --classes target/classes --check --reorder",
                "diff --classes target/classes --baseline src/main/resources/pipeline.yson",
                "generate-codecs --classes target/classes --output target/codecs",
                "report --classes target/classes --output target/flow.html",
                "validate --classes gone",
                "validate --help"
            })
    void theJarAnswersAsTheClassesDo(String command) throws IOException, InterruptedException {
        Invocation expected = Invocation.of(project(), command.split(" "));

        assertThat(runJar(project(), command.split(" "))).isEqualTo(expected);
    }

    /** The same place each time, without what an earlier run wrote. */
    private TestProject project() throws IOException {
        Path root = directory.toRealPath().resolve("project");
        if (Files.exists(root)) {
            Files.move(root, directory.resolve("earlier"));
        }
        return Projects.swapped(root).file("flow.yaml", "version: 1");
    }

    private Invocation runJar(TestProject project, String... arguments) throws IOException, InterruptedException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        List<String> command = new ArrayList<>(List.of(java.toString(), "-jar", JAR.toString()));
        command.addAll(List.of(arguments));
        Path out = directory.resolve("out.txt");
        Path err = directory.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.root().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(1, TimeUnit.MINUTES)).as("ended in time").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Invocation(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
