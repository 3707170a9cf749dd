package io.github.ytflow.internal.model.spec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyExpressionTest {

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '^', textBlock = """
            farm_hash(key)                                   ; key
            FARM_HASH([a.b], `c d`, a, a)                    ; a.b,c d,a
            farm_hash(a, "b", 'c\\'', 1u, 2.5, #, true, null) ; a
            (farm_hash(a) >> 3) % 10u + -b                   ; a,b
            if(a in (1, 2) and b between 1 and 2, 0u, f())   ; a,b
            farm_hash($row_index, [and])                     ; $row_index,and
            """)
    void namesItsColumns(String text, String columns) {
        assertThat(KeyExpression.parse(text))
                .isInstanceOfSatisfying(
                        KeyExpression.Parsed.class,
                        parsed -> assertThat(parsed.columns()).containsExactly(columns.split(",")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "farm_hash(a",
                "farm_hash(a))",
                "farm_hash(a,)",
                "farm_hash(a b)",
                "farm_hash(a; b)",
                "farm_hash([a)",
                "a, b",
                "f(\"a\\"
            })
    void refusesWhatNoParserTakes(String text) {
        assertThat(KeyExpression.parse(text)).isInstanceOf(KeyExpression.Malformed.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"farm_hash(a.b)", "farm_hash(a[0])", "case when a then 1u else 2u end", "farm_hash(a is null)"})
    void doesNotJudgeTheRestOfTheLanguage(String text) {
        assertThat(KeyExpression.parse(text)).isInstanceOf(KeyExpression.Unsupported.class);
    }

    @Test
    void stopsAtTheDepthLimit() {
        assertThat(KeyExpression.parse("(".repeat(100_000) + "a" + ")".repeat(100_000)))
                .isEqualTo(new KeyExpression.Unsupported("it is nested deeper than 256 levels"));
    }

    @Test
    void spellingDoesNotCountButOrderDoes() {
        assertThat(KeyExpression.normalize("Farm_Hash( [a],`b` )"))
                .isEqualTo(KeyExpression.normalize("farm_hash(a, b)"))
                .isNotEqualTo(KeyExpression.normalize("farm_hash(b, a)"));
    }
}
