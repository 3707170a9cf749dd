package io.github.ytflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import picocli.CommandLine.Help.Ansi;

/** The entry point of {@code flow.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // No option is a date or a database type, and looking those up costs time.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        PrintStream out = utf8(FileDescriptor.out);
        PrintStream err = utf8(FileDescriptor.err);
        int exitCode = new Cli(Path.of("").toAbsolutePath(), out, err, Ansi.AUTO.enabled()).run(arguments);
        out.flush();
        err.flush();
        System.exit(exitCode);
    }

    // CI machines often have no locale, under which Java would print "?" for letters outside ASCII.
    private static PrintStream utf8(FileDescriptor stream) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(stream)), false, UTF_8);
    }
}
