package io.github.ytflow.internal.yson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class YsonPropertiesTest {
    private static final List<String> SPACES = List.of("", "", " ", "\t", "\n", "\r\n", "\f");
    private static final List<String> SCALARS =
            List.of("#", "%true", "%false", "%nan", "%-inf", "0", "-17", "18446744073709551615u", "2.5", "1.0E-9");
    private static final String CHARACTERS = "ab_.-1 \"\\\n\r\t\0\1;={}#é列";

    /** One value, as an author may lay it out and as {@link YsonText#of} writes it. */
    private record Sample(String laidOut, String plain) {}

    private final Random random = new Random(11);

    @Test
    void anyLayoutGivesTheSameValueAndPrintsAsItWas() {
        for (int i = 0; i < 2000; i++) {
            Sample sample = node(4);
            ParseResult result = YsonParser.parse("spec", sample.laidOut());

            assertThat(result.problems()).isEmpty();
            assertThat(YsonText.of(result.orThrow().root())).isEqualTo(sample.plain());
            assertThat(result.orThrow().print()).isEqualTo(sample.laidOut().getBytes(UTF_8));
            assertSpansHoldTheirValues(result.orThrow().root());
        }
    }

    @Test
    void damagedInputGivesADocumentOrAMessage() {
        for (byte[] intact : YsonCasesTest.cases()
                .map(YsonCasesTest::input)
                .filter(input -> input.length > 0)
                .toList()) {
            for (int i = 0; i < 150; i++) {
                byte[] damaged = Arrays.copyOf(
                        intact, random.nextInt(4) == 0 ? 1 + random.nextInt(intact.length) : intact.length);
                damaged[random.nextInt(damaged.length)] =
                        random.nextBoolean() ? (byte) random.nextInt(256) : intact[random.nextInt(intact.length)];
                ParseResult result = YsonParser.parse("spec", damaged);

                assertThat(result.document().isPresent())
                        .isNotEqualTo(result.error().isPresent());
                assertThat(result.problems())
                        .allMatch(problem -> problem.origin().line() > 0
                                && problem.message().lines().count() == 1
                                && !problem.fix().isEmpty());
            }
        }
    }

    private static void assertSpansHoldTheirValues(YsonNode node) {
        int start = node.attributes().map(YsonMap::span).orElse(node.span()).start();
        YsonNode alone = YsonParser.parse(
                        "part", node.span().source().bytes(start, node.span().end()))
                .orThrow()
                .root();
        assertThat(YsonText.of(alone)).isEqualTo(YsonText.of(node));
        node.asList().ifPresent(list -> list.items().forEach(YsonPropertiesTest::assertSpansHoldTheirValues));
        node.asMap().ifPresent(map -> map.entries().forEach(entry -> assertSpansHoldTheirValues(entry.value())));
    }

    private Sample node(int depth) {
        Sample attributes = depth > 0 && random.nextInt(5) == 0 ? container('<', depth) : new Sample("", "");
        Sample value = switch (random.nextInt(depth > 0 ? 4 : 2)) {
            case 0 -> string("");
            case 1 -> scalar(pick(SCALARS));
            case 2 -> container('[', depth);
            default -> container('{', depth);
        };
        return new Sample(
                pick(SPACES) + attributes.laidOut() + pick(SPACES) + value.laidOut() + pick(SPACES),
                attributes.plain() + value.plain());
    }

    private static Sample scalar(String text) {
        return new Sample(text, text);
    }

    private Sample container(char opener, int depth) {
        StringJoiner laidOut = new StringJoiner(";");
        StringJoiner plain = new StringJoiner(";");
        int size = random.nextInt(4);
        for (int i = 0; i < size; i++) {
            Sample key = string(Integer.toString(i));
            Sample value = node(depth - 1);
            laidOut.add((opener == '[' ? "" : key.laidOut() + pick(SPACES) + "=") + value.laidOut());
            plain.add((opener == '[' ? "" : key.plain() + "=") + value.plain());
        }
        String last = size > 0 && random.nextBoolean() ? ";" : "";
        return new Sample(
                opener + laidOut.toString() + last + Alphabet.closerOf(opener),
                opener + plain.toString() + Alphabet.closerOf(opener));
    }

    private Sample string(String suffix) {
        String value = random.ints(random.nextInt(5), 0, CHARACTERS.length())
                        .mapToObj(i -> CHARACTERS.substring(i, i + 1))
                        .collect(Collectors.joining())
                + suffix;
        String binary = "\1" + (char) (2 * value.getBytes(UTF_8).length) + value;
        return new Sample(
                pick(List.of(YsonText.string(value), YsonText.quoted(value), binary)), YsonText.string(value));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
