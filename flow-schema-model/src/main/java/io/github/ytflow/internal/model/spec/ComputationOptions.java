package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.base.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A computation's switches.
 *
 * @param largeLocalMessages where {@code max_local_message_byte_size} is set, if it is
 * @param prioritizedStreams the keys of {@code input_ordering.stream_priorities}
 * @param functionIdsAt where {@code parameters.function_ids} stands, if it does
 */
public record ComputationOptions(
        Flag timerSelfDependency,
        Flag nonUintKey,
        Flag compactInputMessages,
        boolean pagedTimerStore,
        @Nullable Origin largeLocalMessages,
        List<Name> prioritizedStreams,
        @Nullable Origin functionIdsAt,
        List<Name> functionIds) {}
