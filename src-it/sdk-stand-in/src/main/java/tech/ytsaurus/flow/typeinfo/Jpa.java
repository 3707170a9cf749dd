package tech.ytsaurus.flow.typeinfo;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads the annotations of both JPA packages by name. */
final class Jpa {
    private Jpa() {}

    static boolean has(AnnotatedElement element, String name) {
        return find(element, name).isPresent();
    }

    /** An attribute of the field's {@code @Column}. */
    static Object column(Field field, String attribute, Object otherwise) {
        Optional<Annotation> column = find(field, "Column");
        try {
            return column.isEmpty()
                    ? otherwise
                    : column.get().annotationType().getMethod(attribute).invoke(column.get());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Optional<Annotation> find(AnnotatedElement element, String name) {
        List<String> names = List.of("javax.persistence." + name, "jakarta.persistence." + name);
        return Arrays.stream(element.getDeclaredAnnotations())
                .filter(annotation -> names.contains(annotation.annotationType().getName()))
                .findFirst();
    }
}
