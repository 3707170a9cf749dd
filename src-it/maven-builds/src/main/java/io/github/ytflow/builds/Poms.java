package io.github.ytflow.builds;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Pieces of POM. */
public final class Poms {
    /** Compiles {@code src/main/kotlin}, which it does not make Maven's source directory. */
    public static final String KOTLIN_PLUGIN = """
            <plugin>
              <groupId>org.jetbrains.kotlin</groupId>
              <artifactId>kotlin-maven-plugin</artifactId>
              <executions>
                <execution>
                  <goals><goal>compile</goal></goals>
                  <configuration><sourceDirs><sourceDir>src/main/kotlin</sourceDir></sourceDirs></configuration>
                </execution>
              </executions>
            </plugin>
            """;

    public static final String KOTLIN_LIBRARY =
            "<dependency><groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-stdlib</artifactId></dependency>";

    private Poms() {}

    /** The Flow plugin, with these goals bound to their default phases. */
    public static String bound(String... goals) {
        return flowPlugin("<executions><execution><goals>" + each("goal", goals) + "</goals></execution></executions>");
    }

    public static String flowPlugin(String body) {
        return "<plugin><groupId>io.github.ytflow</groupId><artifactId>flow-maven-plugin</artifactId>" + body
                + "</plugin>";
    }

    /** A whole {@code build} element. */
    public static String plugins(String... plugins) {
        return "<build><plugins>" + String.join("", plugins) + "</plugins></build>";
    }

    public static String modules(String... names) {
        return "<packaging>pom</packaging><modules>" + each("module", names) + "</modules>";
    }

    public static String dependencies(String... dependencies) {
        return "<dependencies>" + String.join("", dependencies) + "</dependencies>";
    }

    /** A dependency on another module of the project. */
    public static String sibling(String name, String scope) {
        return "<dependency><groupId>demo</groupId><artifactId>" + name + "</artifactId><version>1</version><scope>"
                + scope + "</scope></dependency>";
    }

    private static String each(String element, String... values) {
        return Arrays.stream(values)
                .map(value -> "<" + element + ">" + value + "</" + element + ">")
                .collect(Collectors.joining());
    }
}
