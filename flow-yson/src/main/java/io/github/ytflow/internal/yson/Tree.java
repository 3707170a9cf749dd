package io.github.ytflow.internal.yson;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Presents the tokens of a file as nodes. */
final class Tree {
    // A map with fewer bytes of keys than this is searched from its start, and needs no index.
    private static final int INDEXED_KEY_BYTES = 256;

    private final Tokens tokens;
    private final BitSet shadowedKeys = new BitSet();
    private final Map<Integer, KeyIndex> indexes = new HashMap<>();

    Tree(Tokens tokens) {
        this.tokens = tokens;
    }

    void shadow(int key) {
        shadowedKeys.set(key);
    }

    void offerIndex(int map, KeyIndex index, int keyBytes) {
        if (keyBytes >= INDEXED_KEY_BYTES) {
            indexes.put(map, index);
        }
    }

    YsonNode node(int token) {
        if (tokens.firstByte(token) == '<') {
            return value(tokens.closer(token) + 1, Optional.of(map(token, Optional.empty())));
        }
        return value(token, Optional.empty());
    }

    private YsonNode value(int token, Optional<YsonMap> attributes) {
        return switch (tokens.firstByte(token)) {
            case '{' -> map(token, attributes);
            case '[' ->
                new YsonList(new LazyList<>(() -> items(token).toArray(), this::node), tokens.span(token), attributes);
            default -> Scalars.node(tokens.span(token), attributes);
        };
    }

    private YsonMap map(int opener, Optional<YsonMap> attributes) {
        return new YsonMap(new Pairs(opener), tokens.span(opener), attributes);
    }

    private IntStream items(int opener) {
        return IntStream.iterate(opener + 1, item -> item < tokens.closer(opener), tokens::after);
    }

    private final class Pairs implements YsonMap.Content {
        private final int opener;

        Pairs(int opener) {
            this.opener = opener;
        }

        @Override
        public List<YsonMap.Entry> entries(boolean withShadowed) {
            return new LazyList<>(
                    () -> keys().filter(key -> withShadowed || !shadowedKeys.get(key))
                            .toArray(),
                    this::entry);
        }

        @Override
        public Optional<YsonMap.Entry> find(String key) {
            KeyIndex index = indexes.get(opener);
            int token = index != null ? index.find(key) : search(key);
            return token == Tokens.NONE ? Optional.empty() : Optional.of(entry(token));
        }

        private int search(String wanted) {
            for (int key = opener + 1; key < tokens.closer(opener); key = tokens.after(key + 1)) {
                if (!shadowedKeys.get(key) && Scalars.string(tokens.span(key)).equals(wanted)) {
                    return key;
                }
            }
            return Tokens.NONE;
        }

        private IntStream keys() {
            return IntStream.iterate(opener + 1, key -> key < tokens.closer(opener), key -> tokens.after(key + 1));
        }

        private YsonMap.Entry entry(int key) {
            Span span = tokens.span(key);
            return new YsonMap.Entry(
                    new YsonString(Scalars.string(span), span, Optional.empty()), node(key + 1), shadowedKeys.get(key));
        }
    }
}
