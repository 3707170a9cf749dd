package io.github.ytflow.internal.model.spec;

import io.github.ytflow.internal.base.Origin;
import io.github.ytflow.internal.yson.YsonDouble;
import io.github.ytflow.internal.yson.YsonInteger;
import io.github.ytflow.internal.yson.YsonNode;
import io.github.ytflow.internal.yson.YsonString;
import org.jspecify.annotations.Nullable;

/** A numeric setting. */
public record Quantity(double value, Origin origin) {
    private static final int MOST_DIGITS = 18;

    /** Null for a node that is neither a number nor a string of digits. */
    static @Nullable Quantity of(@Nullable YsonNode node) {
        if (node instanceof YsonDouble number) {
            return new Quantity(number.value(), number.origin());
        }
        if (node instanceof YsonInteger number) {
            return new Quantity(number.asLong().map(Long::doubleValue).orElse(Double.MAX_VALUE), number.origin());
        }
        if (node instanceof YsonString string && isDigits(string.value())) {
            return new Quantity(Double.parseDouble(string.value()), string.origin());
        }
        return null;
    }

    private static boolean isDigits(String text) {
        return !text.isEmpty()
                && text.length() <= MOST_DIGITS
                && text.chars().allMatch(each -> each >= '0' && each <= '9');
    }
}
