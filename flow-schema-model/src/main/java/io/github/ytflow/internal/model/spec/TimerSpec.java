package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code timer_streams}.
 *
 * @param timeType in snake case; empty where it could not be read
 * @param watchedStreams the keys of {@code streams_with_delays}, or else {@code streams}; null where both are absent
 */
public record TimerSpec(Name id, String timeType, @Nullable List<Name> watchedStreams, Flag deduplicate, Flag swift) {

    /** Whether it fires by the wall clock, and so watches no stream. */
    public boolean followsClock() {
        return timeType.equals("current_time");
    }
}
