package io.github.ytflow.internal.model.entity;

import io.github.ytflow.internal.base.Origin;

/**
 * Something in a class that the SDK refuses or ignores, or that could not be read.
 *
 * @param subject the class or member at fault, such as {@code demo.Hit.hitId}
 */
public record EntityDefect(Kind kind, String subject, Origin origin, String message, String fix) {
    public enum Kind {
        NOT_ENTITY(true),
        NO_CONSTRUCTOR(true),
        /** An abstract class or a record: it can be written, but not read. */
        CANNOT_BE_FILLED(false),
        DUPLICATE_COLUMN(true),
        INVALID_DEFINITION(true),
        /** A Type V3 name that suits the field, which the documentation allows and the SDK's source does not. */
        UNLISTED_DEFINITION(false),
        UNSUPPORTED_TYPE(true),
        EMBEDDED(true),
        RECURSIVE(true),
        IGNORED_INHERITED_FIELD(false),
        IGNORED_ACCESSOR_ANNOTATION(false),
        /** The class or a superclass is not at hand, so columns may be missing. */
        UNKNOWN_COLUMNS(true),
        /** A field's type is not at hand, or is too large to spell out. */
        UNKNOWN_TYPE(true);

        private final boolean makesUnusable;

        Kind(boolean makesUnusable) {
            this.makesUnusable = makesUnusable;
        }

        public boolean makesUnusable() {
            return makesUnusable;
        }
    }
}
