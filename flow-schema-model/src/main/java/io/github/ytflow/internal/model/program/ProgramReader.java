package io.github.ytflow.internal.model.program;

import io.github.ytflow.internal.model.entity.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a project's classes, never loading them. */
public final class ProgramReader implements AutoCloseable {
    private ProgramReader() {}

    public static ProgramReader open(ProgramInputs inputs) {
        throw new UnsupportedOperationException();
    }

    /** The code that belongs to the pipeline with these main classes; with none, all of it. */
    public Program read(List<String> mainClasses, StatedRegistrations stated) {
        throw new UnsupportedOperationException();
    }

    /** A class by its binary name, whether or not a stream registers it; null if it is not on the class path. */
    public @Nullable Entity entity(String className) {
        throw new UnsupportedOperationException();
    }

    /** How many classes the project's own directories and jars hold. */
    public int classCount() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
