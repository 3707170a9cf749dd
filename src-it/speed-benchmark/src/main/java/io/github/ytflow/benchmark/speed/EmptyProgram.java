package io.github.ytflow.benchmark.speed;

/** The peer that shows what starting and ending a JVM costs. */
public final class EmptyProgram {
    private EmptyProgram() {}

    public static void main(String[] arguments) {
        // Doing nothing is the point.
    }
}
