package io.github.ytflow.internal.model.sdk;

/** The SDK's YSON tree classes, which {@code set} takes in place of a value of their kind. */
public final class YsonNodeClasses {
    private YsonNodeClasses() {}

    public static boolean includes(String binaryName) {
        return binaryName.startsWith("tech.ytsaurus.ysontree.");
    }
}
