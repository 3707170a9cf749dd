package io.github.ytflow.internal.model.type;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypeTextTest {
    private static final List<String> LABELS =
            List.of("a", "_b1", "two words", "q\"\\", "вес", "1st", "x:y,z>", "line\nbreak");

    private final Random random = new Random(7);

    @Test
    void anyTypeSurvivesBothTextForms() {
        for (int i = 0; i < 500; i++) {
            Type type = new Type.ListOf(type(4));

            assertThat(CanonicalForm.parse(type.toString())).contains(type);
            assertThat(ReadSchema.of("[{name=c; type_v3=" + TypeV3Text.of(type) + "}]", SchemaUse.KEY)
                            .type())
                    .isEqualTo(type);
        }
    }

    @Test
    void aDamagedCanonicalFormIsRefusedOrReadAsAnotherType() {
        for (int i = 0; i < 2000; i++) {
            Type type = new Type.ListOf(type(3));
            StringBuilder text = new StringBuilder(type.toString());

            assertThat(CanonicalForm.parse(
                            text.deleteCharAt(random.nextInt(text.length())).toString()))
                    .isNotEqualTo(Optional.of(type));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "long",
                "list<>",
                "list<utf8",
                "list<utf8>>",
                "list< utf8>",
                "dict<utf8>",
                "struct<a>",
                "struct<\"a:utf8>",
                "decimal(1)",
                "decimal(99999999999,1)"
            })
    void refusesWhatIsNotCanonical(String text) {
        assertThat(CanonicalForm.parse(text)).isEmpty();
    }

    @Test
    void refusesEndlessNesting() {
        assertThat(CanonicalForm.parse("list<".repeat(100_000) + "utf8" + ">".repeat(100_000)))
                .isEmpty();
    }

    private Type type(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(10)) {
            case 1 -> new Type.OptionalOf(type(depth - 1));
            case 2 -> new Type.ListOf(type(depth - 1));
            case 3 -> new Type.DictOf(type(depth - 1), type(depth - 1));
            case 4 ->
                new Type.Struct(Stream.generate(() -> member(depth))
                        .limit(random.nextInt(3))
                        .toList());
            case 5 ->
                new Type.Tuple(Stream.generate(() -> type(depth - 1))
                        .limit(random.nextInt(3))
                        .toList());
            case 6 -> new Type.NamedVariant(List.of(member(depth), member(depth)));
            case 7 -> new Type.Variant(List.of(type(depth - 1), type(depth - 1)));
            case 8 -> new Type.Tagged(type(depth - 1), label());
            case 9 -> new Type.Decimal(10 + random.nextInt(60), random.nextInt(10));
            default -> SimpleType.values()[random.nextInt(SimpleType.values().length)];
        };
    }

    private Type.Member member(int depth) {
        return new Type.Member(label(), type(depth - 1));
    }

    private String label() {
        return LABELS.get(random.nextInt(LABELS.size()));
    }
}
