package io.github.ytflow.internal.model.bytecode;

import io.github.ytflow.internal.model.bytecode.Value.Constant;
import io.github.ytflow.internal.model.bytecode.Value.Null;
import io.github.ytflow.internal.model.bytecode.Value.Ref;
import io.github.ytflow.internal.model.bytecode.Value.Unknown;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Reads and writes fields. Once other code may hold an object, only the fields that nothing reassigns are trusted. */
final class Fields {
    /** Where a bound Kotlin function reference keeps its receiver. */
    static final String BOUND_RECEIVER = "receiver";

    private final World world;
    private final Code code;
    private final Map<FieldNode, Boolean> stable = new HashMap<>();

    private record Field(ClassNode owner, FieldNode node) {
        String key() {
            return owner.name + "." + node.name;
        }

        boolean is(int access) {
            return (node.access & access) != 0;
        }
    }

    Fields(World world, Code code) {
        this.world = world;
        this.code = code;
    }

    Ref allocate(Type type, Heap heap) {
        Map<String, Value> values = new HashMap<>();
        for (ClassNode owner : code.hierarchy(type.getInternalName())) {
            putInitial(owner, false, values);
        }
        return heap.allocate(type, values);
    }

    /** An object that holds the static fields of a class. */
    Ref allocateStatics(ClassNode owner, Heap heap) {
        Map<String, Value> values = new HashMap<>();
        putInitial(owner, true, values);
        return heap.allocate(Value.CLASS, values);
    }

    private static void putInitial(ClassNode owner, boolean statics, Map<String, Value> values) {
        for (FieldNode node : owner.fields) {
            Field field = new Field(owner, node);
            Type type = Type.getType(node.desc);
            if (field.is(Opcodes.ACC_STATIC) == statics) {
                values.put(field.key(), statics && node.value != null ? new Constant(node.value) : Value.initial(type));
            }
        }
    }

    Value read(Value target, FieldInsnNode instruction, Heap heap) {
        Field field = resolve(instruction);
        HeapObject object = heap.get(target);
        String key = field == null ? instruction.name : field.key();
        if (field != null && object.shared() && Injection.sets(field.node())) {
            return code.narrowed(
                    world.beans().injected(Injection.wantedBy(field.node()), heap), Type.getType(instruction.desc));
        }
        boolean trusted = !object.shared() || (field == null ? key.equals(BOUND_RECEIVER) : isStable(field));
        return code.narrowed(trusted ? object.get(key) : Unknown.ANY, Type.getType(instruction.desc));
    }

    void write(Value target, FieldInsnNode instruction, Value value, Heap heap) {
        Field field = resolve(instruction);
        if (heap.get(target).shared() && (field == null || !isStable(field))) {
            heap.release(value);
        } else {
            heap.set(target, field == null ? instruction.name : field.key(), value);
        }
    }

    Value readStatic(FieldInsnNode instruction, Heap heap, Run run) {
        Field field = resolve(instruction);
        if (field == null) {
            return LanguageModel.staticField(instruction);
        }
        Value statics = run.staticsBeingSet(field.owner());
        if (statics == null && !isStable(field)) {
            return new Unknown(Type.getType(instruction.desc));
        }
        return read(statics != null ? statics : world.statics(field.owner()), instruction, heap);
    }

    void writeStatic(FieldInsnNode instruction, Value value, Heap heap, Run run) {
        Field field = resolve(instruction);
        Value statics = field == null ? null : run.staticsBeingSet(field.owner());
        if (instruction.name.startsWith("$SwitchMap$") || instruction.name.startsWith("$EnumSwitchMapping$")) {
            // The table behind a switch on an enum.
            heap.set(value, HeapObject.FROZEN, Null.VALUE);
        }
        write(statics != null ? statics : Unknown.ANY, instruction, value, heap);
    }

    private @Nullable Field resolve(FieldInsnNode instruction) {
        for (ClassNode owner : code.hierarchy(instruction.owner)) {
            for (FieldNode node : owner.fields) {
                if (node.name.equals(instruction.name)) {
                    return new Field(owner, node);
                }
            }
        }
        return null;
    }

    private boolean isStable(Field field) {
        return field.is(Opcodes.ACC_FINAL) || stable.computeIfAbsent(field.node(), unused -> isOnlyInitialized(field));
    }

    /** Whether a field without {@code final} gets its value in a constructor, and no framework or method sets it. */
    private boolean isOnlyInitialized(Field field) {
        if (field.node().visibleAnnotations != null || !code.isOwn(field.owner().name)) {
            return false;
        }
        boolean initialized = false;
        for (Method method : code.possibleWriters(field.owner(), field.is(Opcodes.ACC_PRIVATE))) {
            if (writes(method, field)) {
                String initializer = field.is(Opcodes.ACC_STATIC) ? "<clinit>" : "<init>";
                if (!method.name().equals(initializer) || !method.owner().equals(field.owner())) {
                    return false;
                }
                initialized = true;
            }
        }
        return initialized;
    }

    private boolean writes(Method method, Field field) {
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction instanceof FieldInsnNode access
                    && (access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC)
                    && access.name.equals(field.node().name)
                    && field.equals(resolve(access))) {
                return true;
            }
        }
        return false;
    }
}
