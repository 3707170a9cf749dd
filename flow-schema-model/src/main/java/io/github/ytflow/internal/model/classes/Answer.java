package io.github.ytflow.internal.model.classes;

/** The answer to a question that a missing class can leave open. */
public enum Answer {
    YES,
    NO,
    UNKNOWN
}
