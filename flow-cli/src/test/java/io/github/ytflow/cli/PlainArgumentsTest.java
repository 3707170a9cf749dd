package io.github.ytflow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainArgumentsTest {
    private static final Path HERE = Path.of("here");
    private static final List<String> VALUES =
            List.of("a", "a b", "a=b", "\"q\"", "validate", "help", "true", "", "-", "--", "-h", "--spec=a", "@a");

    @Test
    void theUsualLineNeedsNoOtherParser() {
        List<String> words = List.of("validate", "--classes", "a", "--strict", "--classes", "b");

        assertThat(PlainArguments.read(words, HERE))
                .contains(new Arguments(
                        Command.VALIDATE, Map.of(Flag.CLASSES, List.of("a", "b"), Flag.STRICT, List.of()), HERE));
    }

    @Test
    void whatItReadsPicocliReadsAlike() {
        Random random = new Random(1);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            List<String> words = randomLine(random);
            Optional<Arguments> plain = PlainArguments.read(words, HERE);
            if (plain.isPresent()) {
                read++;
                Arguments full = FullParser.argumentsOf(
                        Grammar.of(words)
                                .parseArgs(words.toArray(String[]::new))
                                .subcommand(),
                        HERE);
                assertThat(plain).as("%s", words).contains(full);
            }
        }
        assertThat(read).isGreaterThan(200);
    }

    private static List<String> randomLine(Random random) {
        List<String> words =
                new ArrayList<>(List.of(any(List.of(Command.values()), random).toString()));
        for (int left = random.nextInt(4); left > 0; left--) {
            Flag flag = any(List.of(Flag.values()), random);
            words.add(flag.toString());
            if (flag.takesValue() == (random.nextInt(10) > 0)) {
                words.add(any(VALUES, random));
            }
        }
        return words;
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
