package tech.ytsaurus.core;

/** An enum that is written by its value instead of its name. */
public interface StringValueEnum {
    String value();
}
