package io.github.ytflow.builds;

import java.nio.file.Path;
import java.util.Objects;

/** What the build that runs the tests tells them. */
public final class Settings {
    private Settings() {}

    public static String text(String property) {
        return Objects.requireNonNull(
                System.getProperty(property), property + " is not set: run these tests with mvn verify");
    }

    public static Path path(String property) {
        return Path.of(text(property));
    }

    /** The root of this checkout. */
    public static Path checkout() {
        return path("builds.checkout").normalize();
    }
}
