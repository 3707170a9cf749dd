package io.github.ytflow.linker;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * One class for all of a package's lambdas of one interface, since loading a class for each would cost nearly as much
 * as generating it. An instance holds the lambda's number and the values that it captured.
 */
final class LambdaClass {
    static final Type OBJECT = Type.getType(Object.class);
    static final Type CAPTURED = Type.getType(Object[].class);
    static final Method CONSTRUCTOR = new Method("<init>", Type.VOID_TYPE, new Type[] {Type.INT_TYPE, CAPTURED});

    private final Type type;
    private final Type functionalInterface;
    private final Method method;
    private final List<MethodInsnNode> bodies = new ArrayList<>();

    LambdaClass(String name, Type functionalInterface, Method method) {
        this.type = Type.getObjectType(name);
        this.functionalInterface = functionalInterface;
        this.method = method;
    }

    static String nameFor(String packageName, Type functionalInterface) {
        return packageName + "Lambdas$" + functionalInterface.getInternalName().replace('/', '_');
    }

    String name() {
        return type.getInternalName();
    }

    Type type() {
        return type;
    }

    /** For a static method that takes the interface method's arguments, then the captured values. Gives its number. */
    int add(MethodInsnNode body) {
        bodies.add(body);
        return bodies.size() - 1;
    }

    byte[] toBytes() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
        writer.visit(Opcodes.V17, access, name(), null, OBJECT.getInternalName(), new String[] {
            functionalInterface.getInternalName()
        });
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "number", "I", null, null);
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "captured", CAPTURED.getDescriptor(), null, null);
        writeConstructor(new GeneratorAdapter(0, CONSTRUCTOR, null, null, writer));
        writeDispatch(new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, writer));
        return writer.toByteArray();
    }

    private void writeConstructor(GeneratorAdapter code) {
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        code.loadThis();
        code.loadArg(0);
        code.putField(type, "number", Type.INT_TYPE);
        code.loadThis();
        code.loadArg(1);
        code.putField(type, "captured", CAPTURED);
        code.returnValue();
        code.endMethod();
    }

    private void writeDispatch(GeneratorAdapter code) {
        Label[] cases = bodies.stream().map(body -> new Label()).toArray(Label[]::new);
        code.loadArgs();
        code.loadThis();
        code.getField(type, "captured", CAPTURED);
        code.loadThis();
        code.getField(type, "number", Type.INT_TYPE);
        code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
        for (int i = 0; i < cases.length; i++) {
            code.mark(cases[i]);
            bodies.get(i).accept(code);
            code.returnValue();
        }
        code.endMethod();
    }
}
