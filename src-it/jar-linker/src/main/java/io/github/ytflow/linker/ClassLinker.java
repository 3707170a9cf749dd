package io.github.ytflow.linker;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces the {@code invokedynamic} instructions that it knows with plain calls, and leaves all others. */
final class ClassLinker {
    private final Map<String, LambdaClass> lambdaClasses = new TreeMap<>();

    byte[] link(byte[] classFile) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, 0);
        Host host = new Host(node);
        for (MethodNode method : List.copyOf(node.methods)) {
            // Only a debugger wants the variables' names, and the JVM would parse them on each run.
            method.localVariables = null;
            method.visibleLocalVariableAnnotations = null;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site) {
                    // The call takes and leaves what the instruction did, so the method's frames stay true.
                    method.instructions.insert(site, replacementOf(site, host));
                    method.instructions.remove(site);
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    /** The new classes that the linked ones need. */
    List<LambdaClass> lambdaClasses() {
        return List.copyOf(lambdaClasses.values());
    }

    private AbstractInsnNode replacementOf(InvokeDynamicInsnNode site, Host host) {
        if (Lambda.isCreatedBy(site)) {
            Lambda lambda = new Lambda(site);
            LambdaClass shared = lambdaClasses.computeIfAbsent(
                    LambdaClass.nameFor(host.packageName(), lambda.functionalInterface()),
                    name -> new LambdaClass(name, lambda.functionalInterface(), lambda.erasedMethod()));
            return lambda.addTo(host, shared);
        }
        return RecordMethods.covers(site) ? new RecordMethods(site).addTo(host) : site.clone(Map.of());
    }
}
