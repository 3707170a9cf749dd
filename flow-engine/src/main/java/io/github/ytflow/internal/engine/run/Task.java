package io.github.ytflow.internal.engine.run;

/** What a goal or command does with its inputs. */
public interface Task {
    TaskResult run(Workspace workspace);

    /** True where the result holds a {@link Description}. */
    default boolean describes() {
        return false;
    }

    /** True where the notes are what the user asked for, so that text always lists them. */
    default boolean answersInNotes() {
        return false;
    }
}
