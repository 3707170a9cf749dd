package io.github.ytflow.codec.support;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/**
 * Ties a codec to its message class, once. The codec keeps the handles in constants, where the JIT compiler turns
 * them into plain field accesses, whatever the field's visibility. It thus never names a class of the user's.
 */
public final class Binding {
    private final Class<?> messageClass;
    private final String fingerprint;

    public Binding(Class<?> codec, String className, String fingerprint) throws ClassNotFoundException {
        messageClass = Class.forName(className, false, codec.getClassLoader());
        this.fingerprint = fingerprint;
    }

    void verify(TypeInfo<?> typeInfo) {
        if (typeInfo.getMessageClass() != messageClass) {
            throw new IllegalStateException("the class comes from another class loader");
        }
        String loaded = Fingerprint.of(typeInfo);
        if (!loaded.equals(fingerprint)) {
            throw new IllegalStateException(
                    "the class has the fingerprint " + loaded + ", and its table " + fingerprint);
        }
    }

    public MethodHandle constructor() throws ReflectiveOperationException {
        Constructor<?> constructor = messageClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        return MethodHandles.lookup().unreflectConstructor(constructor).asType(MethodType.methodType(Object.class));
    }

    public MethodHandle getter(String owner, String name) throws ReflectiveOperationException {
        Field field = field(owner, name);
        return MethodHandles.lookup()
                .unreflectGetter(field)
                .asType(MethodType.methodType(valueType(field), Object.class));
    }

    public MethodHandle setter(String owner, String name) throws ReflectiveOperationException {
        Field field = field(owner, name);
        MethodType type = MethodType.methodType(void.class, Object.class, valueType(field));
        if (messageClass.isRecord()) {
            // Nothing can set a record's field. A handle of another type throws, and the SDK's codec then says why.
            return MethodHandles.zero(void.class);
        }
        return MethodHandles.lookup().unreflectSetter(field).asType(type);
    }

    public EnumValues enumValues(String owner, String name) throws NoSuchFieldException {
        return new EnumValues(field(owner, name).getType());
    }

    private static Class<?> valueType(Field field) {
        return field.getType().isEnum() ? Object.class : field.getType();
    }

    private Field field(String owner, String name) throws NoSuchFieldException {
        for (Class<?> type = messageClass; type != null; type = type.getSuperclass()) {
            if (type.getName().equals(owner)) {
                Field field = type.getDeclaredField(name);
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(owner + "." + name);
    }
}
