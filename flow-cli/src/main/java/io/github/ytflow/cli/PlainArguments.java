package io.github.ytflow.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual command line without picocli, whose start-up is a quarter of a small run. Anything else, such as a
 * mistake, {@code --help} or {@code @FILE}, is left to picocli.
 */
final class PlainArguments {
    private PlainArguments() {}

    /** Empty unless the words are a command and its options, each of them followed by the one value that it takes. */
    static Optional<Arguments> read(List<String> words, Path workingDirectory) {
        Command command = words.isEmpty() ? null : named(words.get(0), List.of(Command.values()));
        if (command == null) {
            return Optional.empty();
        }
        Map<Flag, List<String>> values = new EnumMap<>(Flag.class);
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            Flag flag = named(rest.next(), command.flags());
            if (flag == null || (values.containsKey(flag) && !flag.isRepeatable())) {
                return Optional.empty();
            }
            List<String> ofFlag = values.computeIfAbsent(flag, first -> new ArrayList<>());
            if (flag.takesValue()) {
                String value = rest.hasNext() ? rest.next() : "";
                if (!isPlain(value)) {
                    return Optional.empty();
                }
                ofFlag.add(value);
            }
        }
        boolean complete =
                command.flags().stream().allMatch(flag -> values.containsKey(flag) || !command.requires(flag));
        return complete ? Optional.of(new Arguments(command, values, workingDirectory)) : Optional.empty();
    }

    private static boolean isPlain(String value) {
        return !value.isEmpty() && !value.startsWith("-") && !value.startsWith("@");
    }

    private static <T> @Nullable T named(String word, List<T> choices) {
        for (T choice : choices) {
            if (choice.toString().equals(word)) {
                return choice;
            }
        }
        return null;
    }
}
