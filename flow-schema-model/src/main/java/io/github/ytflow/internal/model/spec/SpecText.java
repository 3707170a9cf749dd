package io.github.ytflow.internal.model.spec;

import java.nio.file.Path;

/** The bytes of a spec or an overlay, and the file that findings in it point to. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record SpecText(Path file, byte[] bytes) {}
