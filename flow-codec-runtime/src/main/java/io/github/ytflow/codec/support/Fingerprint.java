package io.github.ytflow.codec.support;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import tech.ytsaurus.core.tables.ColumnSchema;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** The fingerprint of a class as loaded. It equals that of the class's table while the two agree. */
final class Fingerprint {
    private Fingerprint() {}

    static String of(TypeInfo<?> typeInfo) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (TypeInfo.Column column : typeInfo.getColumns()) {
                digest.update(line(column.getSchema(), column.getDescriptor().getField())
                        .getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest(), 0, 16);
        } catch (NoSuchAlgorithmException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String line(ColumnSchema column, Field field) throws ReflectiveOperationException {
        String type = typeName(field);
        return String.join(
                        "\t",
                        column.getName(),
                        column.isRequired() ? type : "optional<" + type + ">",
                        Integer.toString(column.getType().getValue()),
                        field.getDeclaringClass().getName(),
                        field.getName(),
                        field.getType().descriptorString())
                + "\n";
    }

    /** Taken from the field, since the text of the SDK's own type object is not part of its interface. */
    private static String typeName(Field field) throws ReflectiveOperationException {
        String definition = columnDefinition(field);
        if (!definition.isEmpty()) {
            return definition;
        }
        return switch (field.getType().getName()) {
            case "byte", "java.lang.Byte" -> "int8";
            case "short", "java.lang.Short" -> "int16";
            case "int", "java.lang.Integer" -> "int32";
            case "long", "java.lang.Long" -> "int64";
            case "double", "java.lang.Double" -> "double";
            case "boolean", "java.lang.Boolean" -> "bool";
            case "[B" -> "string";
            default -> field.getType() == String.class || field.getType().isEnum() ? "utf8" : "other";
        };
    }

    private static String columnDefinition(Field field) throws ReflectiveOperationException {
        for (Annotation annotation : field.getDeclaredAnnotations()) {
            String name = annotation.annotationType().getName();
            if (name.equals("jakarta.persistence.Column") || name.equals("javax.persistence.Column")) {
                return (String) annotation
                        .annotationType()
                        .getMethod("columnDefinition")
                        .invoke(annotation);
            }
        }
        return "";
    }
}
