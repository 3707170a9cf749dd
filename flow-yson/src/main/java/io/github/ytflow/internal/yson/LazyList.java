package io.github.ytflow.internal.yson;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list that keeps one number for each element and makes the element when asked. */
final class LazyList<T> extends AbstractList<T> implements RandomAccess {
    private final Supplier<int[]> findHandles;
    private final IntFunction<T> element;
    private volatile int @Nullable [] handles;

    LazyList(Supplier<int[]> findHandles, IntFunction<T> element) {
        this.findHandles = findHandles;
        this.element = element;
    }

    @Override
    public T get(int index) {
        return element.apply(handles()[index]);
    }

    @Override
    public int size() {
        return handles().length;
    }

    private int[] handles() {
        int[] known = handles;
        if (known == null) {
            known = findHandles.get();
            handles = known;
        }
        return known;
    }
}
