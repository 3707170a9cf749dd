package io.github.ytflow.internal.model.classes;

import io.github.ytflow.internal.base.CannotRunException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Spreads work on many files over all cores. */
final class Parallel {
    private static final int WORTH_THREADS = 64;

    private Parallel() {}

    /** The results in the order of the items. Of several failures, the first item's is thrown. */
    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        if (items.size() < WORTH_THREADS) {
            return inOrder(items, work);
        }
        try {
            return items.parallelStream().map(work).toList();
        } catch (CannotRunException whicheverCameFirst) {
            return inOrder(items, work);
        }
    }

    private static <T, R> List<R> inOrder(List<T> items, Function<T, R> work) {
        List<R> results = new ArrayList<>(items.size());
        for (T item : items) {
            results.add(work.apply(item));
        }
        return results;
    }
}
