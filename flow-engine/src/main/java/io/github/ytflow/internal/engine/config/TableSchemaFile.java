package io.github.ytflow.internal.engine.config;

import io.github.ytflow.internal.model.type.Schema;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the output of {@code yt get PATH/@schema}. */
final class TableSchemaFile {
    private TableSchemaFile() {}

    static @Nullable Schema read(Path file, YamlDocument.Mistakes mistakes) {
        throw new UnsupportedOperationException();
    }
}
