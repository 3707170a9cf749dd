package io.github.ytflow.builds;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A Maven installation, with the JDK that it runs on and the local repository that it uses. */
public record Maven(Path home, Path jdk, Path repository) {
    /** The one that runs the tests, on a repository of their own that holds this checkout's plugin. */
    public static Maven current() {
        return new Maven(Settings.path("maven.home"), Settings.path("java.home"), Settings.path("builds.repository"));
    }

    public Build run(Path directory, String... arguments) {
        String script = File.separatorChar == '/' ? "bin/mvn" : "bin/mvn.cmd";
        List<String> command = new ArrayList<>(
                List.of(home.resolve(script).toString(), "-B", "-ntp", "-Dmaven.repo.local=" + repository));
        command.addAll(List.of(arguments));
        return Build.run(
                directory,
                Map.of("JAVA_HOME", jdk.toString(), "MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"),
                command);
    }
}
