package io.github.ytflow.linker;

import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A class that is being linked. New code goes into it, since only there can its private members be reached. */
record Host(ClassNode node) {
    /** Ends with a slash. */
    String packageName() {
        return node.name.substring(0, node.name.lastIndexOf('/') + 1);
    }

    /** Adds a static method, whose body leaves the result on the stack, and returns a call of it. */
    MethodInsnNode add(String descriptor, Consumer<GeneratorAdapter> body) {
        boolean isInterface = (node.access & Opcodes.ACC_INTERFACE) != 0;
        int access = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInterface ? Opcodes.ACC_PUBLIC : 0);
        Method method = new Method("linked$" + node.methods.size(), descriptor);
        GeneratorAdapter code = new GeneratorAdapter(access, method, null, null, node);
        body.accept(code);
        code.returnValue();
        code.endMethod();
        return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, method.getName(), descriptor, isInterface);
    }
}
