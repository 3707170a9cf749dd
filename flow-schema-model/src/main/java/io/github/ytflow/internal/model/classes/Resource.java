package io.github.ytflow.internal.model.classes;

import io.github.ytflow.internal.base.Origin;

/** A file on the class path that is not a class, decoded as UTF-8. */
public record Resource(Origin origin, String text) {}
