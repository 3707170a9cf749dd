package io.github.ytflow.internal.engine.acceptance;

import java.nio.file.Path;
import java.util.Random;
import java.util.function.Supplier;

/**
 * One example with one thing changed.
 *
 * @param kind the operator and the sort of thing it met; this alone decides {@code harmful}
 * @param site which thing, for a person who wants to repeat it
 */
record Mutant(String kind, boolean harmful, String site, Path file, Supplier<byte[]> content) {
    static final boolean HARMFUL = true;
    static final boolean HARMLESS = false;

    /** A slip of the hand in the last part of a name: one letter doubled or lost, or two exchanged. */
    static String misspell(String name, Random random) {
        int start = Math.max(name.lastIndexOf('/'), Math.max(name.lastIndexOf('.'), name.lastIndexOf(':'))) + 1;
        int at = start + random.nextInt(name.length() - start - 1);
        String slipped = name.substring(0, at)
                + switch (random.nextInt(3)) {
                    case 0 -> name.charAt(at) + name.substring(at);
                    case 1 -> name.substring(at + 1);
                    default -> "" + name.charAt(at + 1) + name.charAt(at) + name.substring(at + 2);
                };
        return slipped.equals(name) ? name + "s" : slipped;
    }
}
