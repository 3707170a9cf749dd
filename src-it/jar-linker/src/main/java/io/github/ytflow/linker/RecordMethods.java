package io.github.ytflow.linker;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A record's {@code equals} or {@code hashCode}, written out to give the results that {@code ObjectMethods} gives. */
record RecordMethods(InvokeDynamicInsnNode site) {
    private static final int FIRST_COMPONENT = 2;
    private static final Type OBJECTS = Type.getType(Objects.class);

    /** A run that finds nothing prints no record, so {@code toString} is left. */
    static boolean covers(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !site.name.equals("toString");
    }

    MethodInsnNode addTo(Host host) {
        return host.add(site.desc, site.name.equals("equals") ? this::writeEquals : this::writeHashCode);
    }

    private void writeEquals(GeneratorAdapter code) {
        Label same = new Label();
        Label differs = new Label();
        code.loadArgs();
        code.ifCmp(record(), GeneratorAdapter.EQ, same);
        code.loadArg(1);
        code.instanceOf(record());
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle component : components()) {
            Type type = Type.getType(component.getDesc());
            code.loadArg(0);
            code.getField(record(), component.getName(), type);
            code.loadArg(1);
            code.checkCast(record());
            code.getField(record(), component.getName(), type);
            // Boxes compare as components do, also for NaN and negative zero.
            if (type.getSort() < Type.ARRAY) {
                code.invokeStatic(boxOf(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, differs);
            } else {
                code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
                code.ifZCmp(GeneratorAdapter.EQ, differs);
            }
        }
        answerAt(code, same, true);
        code.returnValue();
        answerAt(code, differs, false);
    }

    private void answerAt(GeneratorAdapter code, Label label, boolean answer) {
        code.mark(label);
        Object[] locals = {record().getInternalName(), LambdaClass.OBJECT.getInternalName()};
        code.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, new Object[0]);
        code.push(answer);
    }

    private void writeHashCode(GeneratorAdapter code) {
        code.push(0);
        for (Handle component : components()) {
            Type type = Type.getType(component.getDesc());
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadArg(0);
            code.getField(record(), component.getName(), type);
            if (type.getSort() < Type.ARRAY) {
                code.invokeStatic(boxOf(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
            } else {
                code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
    }

    private Type record() {
        return (Type) site.bsmArgs[0];
    }

    private List<Handle> components() {
        return Arrays.stream(site.bsmArgs)
                .skip(FIRST_COMPONENT)
                .map(Handle.class::cast)
                .toList();
    }

    private static Type boxOf(Type primitive) {
        return Type.getType(
                switch (primitive.getSort()) {
                    case Type.BOOLEAN -> Boolean.class;
                    case Type.CHAR -> Character.class;
                    case Type.BYTE -> Byte.class;
                    case Type.SHORT -> Short.class;
                    case Type.INT -> Integer.class;
                    case Type.LONG -> Long.class;
                    case Type.FLOAT -> Float.class;
                    default -> Double.class;
                });
    }
}
