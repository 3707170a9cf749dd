package io.github.ytflow.internal.engine.generate;

import io.github.ytflow.internal.engine.finding.Finding;
import io.github.ytflow.internal.engine.pipeline.EffectiveStream;
import io.github.ytflow.internal.engine.pipeline.Pipeline;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * What is to become of one spec file.
 *
 * @param before empty for a spec that does not exist yet
 * @param after equal to {@code before} where the edit is refused
 * @param changed the streams whose schemas differ between the two
 * @param result the pipeline that {@code after} makes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record SpecUpdate(
        byte[] before,
        byte[] after,
        List<EffectiveStream> changed,
        Pipeline result,
        List<Finding> findings,
        boolean refused) {

    Path file() {
        return result.file();
    }

    boolean isSkeleton() {
        return before.length == 0;
    }

    boolean changesFile() {
        return !Arrays.equals(before, after);
    }

    SpecUpdate asSkeleton() {
        return new SpecUpdate(new byte[0], after, changed, result, findings, refused);
    }
}
