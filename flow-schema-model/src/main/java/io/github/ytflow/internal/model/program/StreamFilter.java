package io.github.ytflow.internal.model.program;

import java.util.Set;

/** A set of stream ids: {@code ids} itself if {@code only}, or else every other id. */
public record StreamFilter(boolean only, Set<String> ids) {
    public static final StreamFilter ALL = new StreamFilter(false, Set.of());

    public boolean admits(String id) {
        return ids.contains(id) == only;
    }
}
