package io.github.ytflow.internal.engine.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ytflow.internal.base.CannotRunException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class SafeFilesTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path directory;

    private Path old(String name) throws IOException {
        return Files.writeString(directory.resolve(name), "old");
    }

    @Test
    void keepsPermissionsAndLeavesNoDraft() throws IOException {
        Path file = Files.setPosixFilePermissions(old("spec"), PosixFilePermissions.fromString("rwxr-----"));
        SafeFiles.write(file, NEW);
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
        assertThat(directory.toFile().list()).containsExactly("spec");
    }

    @Test
    void rootKeepsTheOwner() throws IOException {
        Path file = old("spec");
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 1235);
        SafeFiles.write(file, NEW);
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 1235));
    }

    @Test
    void writesThroughLinksEvenDanglingOnes() throws IOException {
        Path inner = Files.createSymbolicLink(directory.resolve("inner"), Path.of("real/spec"));
        Path outer = Files.createSymbolicLink(directory.resolve("outer"), inner.getFileName());
        SafeFiles.write(outer, "first".getBytes(UTF_8));
        SafeFiles.write(outer, NEW);
        assertThat(List.of(inner, outer)).allMatch(Files::isSymbolicLink);
        assertThat(directory.resolve("real/spec")).hasContent("new");
    }

    @Test
    void refusesWhatIsNoPlaceForAFile() throws IOException {
        Path loop = Files.createSymbolicLink(directory.resolve("loop"), Path.of("loop"));
        Path plain = old("plain");
        assertThatThrownBy(() -> SafeFiles.write(loop, NEW)).hasMessageContaining("form a loop");
        assertThatThrownBy(() -> SafeFiles.write(directory, NEW)).hasMessageContaining("is a directory");
        assertThatThrownBy(() -> SafeFiles.requireWritable(plain.resolve("a/b")))
                .hasMessageContaining("is not a directory");
        assertThat(plain).hasContent("old");
    }

    @Test
    void aFailedWriteLeavesNothingBehind() {
        assertThatThrownBy(() -> SafeFiles.write(directory.resolve("x".repeat(300)), NEW))
                .isInstanceOf(CannotRunException.class)
                .hasMessageContaining("cannot write");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aReadOnlyFileOrDirectoryIsRefused() throws IOException {
        Path file = old("spec");
        for (Path locked : List.of(file, directory)) {
            Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-x------"));
            assumeFalse(Files.isWritable(locked), "root may write anywhere");
            assertThatThrownBy(() -> SafeFiles.write(file, NEW)).hasMessageContaining("permission denied");
            Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
        }
        assertThat(file).hasContent("old");
    }
}
