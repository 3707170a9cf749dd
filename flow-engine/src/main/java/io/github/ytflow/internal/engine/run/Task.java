package io.github.ytflow.internal.engine.run;

/** What a goal or command does with its inputs. */
public interface Task {
    TaskResult run(Workspace workspace);
}
