package io.github.ytflow.internal.model.classes;

import io.github.ytflow.internal.base.CannotRunException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Spreads work on many files over all cores. Plain threads start far sooner than a parallel stream does. */
final class Parallel<T, R> implements Runnable {
    private static final int ITEMS_PER_THREAD = 32;

    private final List<T> items;
    private final Function<T, R> work;
    private final AtomicInteger next = new AtomicInteger();
    private final List<@Nullable R> results;

    private Parallel(List<T> items, Function<T, R> work) {
        this.items = items;
        this.work = work;
        this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
    }

    /** The results in the order of the items. Of several failures, the first item's is thrown. */
    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        Parallel<T, R> job = new Parallel<>(items, work);
        job.runOn(Math.min(Runtime.getRuntime().availableProcessors(), items.size() / ITEMS_PER_THREAD));
        List<R> all = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            R result = job.results.get(i);
            // What failed or was left is done here, where its exception reaches the caller.
            all.add(result != null ? result : work.apply(items.get(i)));
        }
        return all;
    }

    private void runOn(int threads) {
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            Thread helper = new Thread(this, "flow-class-reader");
            helper.start();
            helpers.add(helper);
        }
        run();
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotRunException("interrupted while reading class files", e);
        }
    }

    @Override
    public void run() {
        try {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                results.set(i, work.apply(items.get(i)));
            }
        } catch (RuntimeException | OutOfMemoryError repeatedByTheCaller) {
            next.set(items.size());
        }
    }
}
