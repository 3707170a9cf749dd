package io.github.ytflow.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ytflow.internal.model.spec.KeyExpression;
import java.util.List;
import java.util.stream.Stream;

/** Any text gets a verdict, and space around an expression does not change what it is. */
public final class ExpressionTarget {
    private ExpressionTarget() {}

    static List<byte[]> seeds() {
        return Stream.of(
                        "farm_hash(hit_id, hit_time)",
                        "bigb_hash([user id]) % 16u",
                        "uint64(if(is_null(`a`), -1, a * 2.5e3)) << 1",
                        "a in (1, 2) and not b between 'x\\'' and \"y\" or c = #",
                        "case when a then %true else ~b end")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        if (KeyExpression.parse(text) instanceof KeyExpression.Parsed parsed) {
            Fuzz.require(parsed.equals(KeyExpression.parse(" " + text + "\n")), "outer space does not count");
        }
    }
}
