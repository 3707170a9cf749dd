package io.github.ytflow.internal.engine.deployment;

import io.github.ytflow.internal.base.Name;
import io.github.ytflow.internal.model.type.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the code turns a state's value into bytes.
 *
 * @param codec the name of the descriptor's factory, with the call as its origin
 * @param fields the keys of a {@code yson} state; null for another codec, or where the class could not be read
 * @param fieldNames the name in the class for each key that {@code @Column} names otherwise
 */
public record Encoding(
        Name codec, @Nullable String valueClass, @Nullable Schema fields, Map<String, String> fieldNames) {

    public boolean isYson() {
        return codec.text().equals("yson");
    }

    /** Whether a default value is supplied makes no difference to the bytes. */
    public String format() {
        return codec.text().replace("WithoutDefault", "");
    }

    public String fieldOf(String key) {
        return fieldNames.getOrDefault(key, key);
    }
}
