package io.github.ytflow.internal.engine.run;

import java.nio.file.Path;

/** A file or directory that a run read; {@code role} is like "spec" or "snapshot". */
public record UsedFile(String role, Path file) {}
