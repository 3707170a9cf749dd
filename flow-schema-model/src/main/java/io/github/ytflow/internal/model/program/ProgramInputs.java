package io.github.ytflow.internal.model.program;

import java.nio.file.Path;
import java.util.List;

/**
 * Where the code is.
 *
 * @param classes the project's own directories and jars
 * @param classpath its dependencies
 * @param sources source roots, to find the lines that class files lack
 * @param resources directories that may hold Spring's configuration, besides {@code classes}
 */
public record ProgramInputs(List<Path> classes, List<Path> classpath, List<Path> sources, List<Path> resources) {}
