package io.github.ytflow.internal.yson;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Lays a patch over a value as Flow's Java runner does with {@code YT_FLOW_CONFIG}. Two maps merge key by key, and so
 * do attributes; <em>two lists are joined</em>; in any other case the patch wins, also where it is {@code #}. Every
 * node keeps the place it was written in, and a merged map or list has that of the base.
 */
public final class Overlay {
    private Overlay() {}

    public static YsonNode merge(YsonNode base, YsonNode patch) {
        Optional<YsonMap> attributes = base.attributes()
                .map(own -> patch.attributes()
                        .map(other -> merge(own, other, Optional.empty()))
                        .orElse(own))
                .or(patch::attributes);
        if (base instanceof YsonMap own && patch instanceof YsonMap other) {
            return merge(own, other, attributes);
        }
        if (base instanceof YsonList own && patch instanceof YsonList other) {
            return new YsonList(joined(own.items(), other.items()), own.span(), attributes);
        }
        if (patch instanceof YsonMap map) {
            return new YsonMap(map.content(), map.span(), attributes);
        }
        return patch instanceof YsonList list
                ? new YsonList(list.items(), list.span(), attributes)
                : Scalars.node(patch.span(), attributes);
    }

    private static YsonMap merge(YsonMap base, YsonMap patch, Optional<YsonMap> attributes) {
        return new YsonMap(new MergedPairs(base, patch), base.span(), attributes);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return index < first.size() ? first.get(index) : second.get(index - first.size());
            }

            @Override
            public int size() {
                return first.size() + second.size();
            }
        };
    }

    private record MergedPairs(YsonMap base, YsonMap patch) implements YsonMap.Content {
        @Override
        public List<YsonMap.Entry> entries(boolean withShadowed) {
            List<YsonMap.Entry> own = base.content().entries(withShadowed);
            List<YsonMap.Entry> other = patch.content().entries(withShadowed);
            return joined(
                    new LazyList<>(() -> IntStream.range(0, own.size()).toArray(), i -> patched(own.get(i))),
                    new LazyList<>(
                            () -> IntStream.range(0, other.size())
                                    .filter(i -> isNew(other.get(i)))
                                    .toArray(),
                            other::get));
        }

        @Override
        public Optional<YsonMap.Entry> find(String key) {
            return base.entry(key).map(this::patched).or(() -> patch.entry(key));
        }

        private boolean isNew(YsonMap.Entry entry) {
            return base.entry(entry.key().value()).isEmpty();
        }

        private YsonMap.Entry patched(YsonMap.Entry own) {
            Optional<YsonMap.Entry> other =
                    own.shadowed() ? Optional.empty() : patch.entry(own.key().value());
            if (other.isEmpty()) {
                return own;
            }
            YsonNode value = merge(own.value(), other.get().value());
            // The key comes from the file that the value's span is in, so that the entry's span is one range.
            YsonString key = value.span().equals(own.value().span())
                    ? own.key()
                    : other.get().key();
            return new YsonMap.Entry(key, value, false);
        }
    }
}
