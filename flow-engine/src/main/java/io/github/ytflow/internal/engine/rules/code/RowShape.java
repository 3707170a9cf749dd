package io.github.ytflow.internal.engine.rules.code;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.base.Phrases;
import io.github.ytflow.internal.base.Placeholders;
import io.github.ytflow.internal.engine.pipeline.EffectiveStream;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import io.github.ytflow.internal.model.entity.Entity;
import io.github.ytflow.internal.model.program.StreamRegistration;
import io.github.ytflow.internal.model.spec.ComputationSpec;
import io.github.ytflow.internal.model.type.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream's row or a key, as the Java code sees it.
 *
 * @param schema the columns that {@code get} and {@code set} know; null for a typed stream, or where unknown
 * @param entity the class of a typed stream
 */
record RowShape(
        String id,
        String title,
        Origin origin,
        @Nullable Schema schema,
        @Nullable Entity entity) {
    static RowShape ofStream(Pipeline pipeline, String id) {
        String title = "the stream " + Phrases.quote(id);
        EffectiveStream stream = pipeline.streams().get(id);
        if (stream == null || stream.registrations().isEmpty()) {
            Origin origin =
                    stream == null ? pipeline.spec().origin() : stream.id().origin();
            return new RowShape(id, title, origin, pipeline.schemaOf(id), null);
        }
        // In Java a registered stream has its registered columns, whatever the spec declares.
        StreamRegistration first = stream.registrations().get(0);
        Schema schema =
                stream.registrations().size() == 1 && first instanceof StreamRegistration.Raw raw ? raw.schema() : null;
        return new RowShape(id, title, first.id().origin(), complete(schema), stream.entity());
    }

    static RowShape ofKey(ComputationSpec computation) {
        // A source's key is made by its connector, and a transform without one is a finding about the spec.
        Schema key =
                computation.kind().isSource() || computation.key().columns().isEmpty() ? null : computation.key();
        return new RowShape(
                "key", "its key (group_by_schema)", computation.key().origin(), complete(key), null);
    }

    List<String> names() {
        return schema == null ? List.of() : schema.names();
    }

    boolean isCertainlyRaw(Pipeline pipeline) {
        EffectiveStream stream = pipeline.streams().get(id);
        // A stream that nothing declares is a finding about the spec.
        return stream != null
                && pipeline.knowsEveryStream()
                && stream.schema() != null
                && stream.registrations().stream().allMatch(StreamRegistration.Raw.class::isInstance);
    }

    private static @Nullable Schema complete(@Nullable Schema schema) {
        return schema != null && schema.isComplete() && schema.names().stream().noneMatch(Placeholders::isPlaceholder)
                ? schema
                : null;
    }
}
