package io.github.ytflow.internal.model.spec;

import java.util.List;

/** Reads all that can be read of a spec. */
public final class SpecReader {
    private SpecReader() {}

    public static PipelineSpec read(SpecText spec, List<SpecText> overlays) {
        throw new UnsupportedOperationException();
    }
}
