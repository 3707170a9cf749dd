package io.github.ytflow.internal.engine.acceptance;

import static io.github.ytflow.internal.engine.acceptance.Mutant.HARMFUL;
import static io.github.ytflow.internal.engine.acceptance.Mutant.HARMLESS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Changes one thing in one class file of an example, whose spec declares every schema. */
final class ClassMutants {
    private static final String WRITTEN_CLASS = "JoinedAction";
    private static final List<String> FIELD_TYPES = List.of("String", "Long", "Double", "Boolean");

    private final Path file;
    private final byte[] bytes;
    private final ClassNode original;
    private final Random random;
    private final List<Mutant> mutants = new ArrayList<>();

    ClassMutants(Path file, Random random) throws IOException {
        this.file = file;
        this.bytes = Files.readAllBytes(file);
        this.original = read();
        this.random = random;
    }

    List<Mutant> all() throws AnalyzerException {
        if (annotation(original.visibleAnnotations, "FlowComputation") != null) {
            String id = misspelt(annotation(original.visibleAnnotations, "FlowComputation")
                    .values
                    .get(1));
            add(
                    "rename the id in @FlowComputation",
                    HARMFUL,
                    id,
                    type -> annotation(type.visibleAnnotations, "FlowComputation")
                            .values
                            .set(1, id));
            dropAnnotation("FlowComputation");
            for (int method = 0; method < original.methods.size(); method++) {
                calls(method);
            }
        }
        if (annotation(original.visibleAnnotations, "FlowMessage") != null) {
            String id = misspelt(((List<?>) annotation(original.visibleAnnotations, "FlowMessage")
                            .values
                            .get(1))
                    .get(0));
            add(
                    "rename the id in @FlowMessage",
                    HARMFUL,
                    id,
                    type -> annotation(type.visibleAnnotations, "FlowMessage")
                            .values
                            .set(1, List.of(id)));
            dropAnnotation("FlowMessage");
            dropAnnotation("Entity");
            add(
                    "drop the no-argument constructor",
                    HARMFUL,
                    "",
                    type -> type.methods.removeIf(method -> method.name.equals("<init>")));
            IntStream.range(0, original.fields.size()).forEach(this::field);
        }
        return mutants;
    }

    private void field(int index) {
        FieldNode field = original.fields.get(index);
        for (int earlier = 0; earlier < index; earlier++) {
            int other = earlier;
            add(
                    "swap two fields",
                    HARMFUL,
                    field.name + " " + original.fields.get(other).name,
                    type -> Collections.swap(type.fields, index, other));
        }
        // The join uses every field, so even a trailing one that the codec can do without leaves it with nulls.
        add(
                "drop a field by making it transient",
                HARMFUL,
                field.name,
                type -> type.fields.get(index).access |= Opcodes.ACC_TRANSIENT);

        List<String> others = FIELD_TYPES.stream()
                .filter(other -> !field.desc.contains(other))
                .toList();
        String descriptor = "Ljava/lang/" + others.get(random.nextInt(others.size())) + ";";
        add("retype a field", HARMFUL, field.name + " " + descriptor, type -> type.fields.get(index).desc = descriptor);

        String name = misspelt(field.name);
        add("rename a field that has @Column", HARMLESS, name, type -> type.fields.get(index).name = name);

        // The spec's names win, and the codec goes by position.
        List<Object> column = annotation(field.visibleAnnotations, "Column").values;
        int nameAt = column.indexOf("name") + 1;
        String columnName = misspelt(column.get(nameAt));
        add(
                "rename the name in @Column",
                HARMLESS,
                columnName,
                type -> annotation(type.fields.get(index).visibleAnnotations, "Column")
                        .values
                        .set(nameAt, columnName));

        // An int64 is refused by a uint64 column, but reads one.
        boolean refused = column.contains("uint64") && original.name.endsWith(WRITTEN_CLASS);
        add(
                refused ? "drop @Column from a written uint64" : "drop any other @Column",
                refused,
                field.name,
                type -> type.fields.get(index).visibleAnnotations = null);
    }

    private void calls(int methodIndex) throws AnalyzerException {
        MethodNode method = original.methods.get(methodIndex);
        Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(original.name, method);
        for (int at = 0; at < frames.length; at++) {
            if (frames[at] != null && method.instructions.get(at) instanceof MethodInsnNode call) {
                List<AbstractInsnNode> operands = operands(call, frames[at]);
                String sort = sortOfName(call, operands);
                if (sort != null) {
                    call(methodIndex, call, operands, sort);
                }
            }
        }
    }

    private void call(int method, MethodInsnNode call, List<AbstractInsnNode> operands, String sort) {
        LdcInsnNode literal = operands.stream()
                .filter(operand -> operand instanceof LdcInsnNode constant && constant.cst instanceof String)
                .map(LdcInsnNode.class::cast)
                .findFirst()
                .orElseThrow();
        String name = misspelt(literal.cst);
        replace("rename " + sort, name, method, literal, new LdcInsnNode(name));
        if (call.name.equals("get")) {
            AbstractInsnNode wanted = operands.get(2);
            boolean isLong =
                    wanted instanceof FieldInsnNode || ((LdcInsnNode) wanted).cst.equals(Type.getType(Long.class));
            replace(
                    "retype " + sort,
                    literal.cst.toString(),
                    method,
                    wanted,
                    new LdcInsnNode(Type.getType(isLong ? String.class : Long.class)));
        }
        if (call.owner.endsWith("StateDescriptors")) {
            boolean managed = call.name.equals("external");
            String result = "Ltech/ytsaurus/flow/state/" + (managed ? "Joined" : "") + "ExternalStateDescriptor;";
            replace(
                    "retype a state between managed and joined",
                    call.name,
                    method,
                    call,
                    new MethodInsnNode(
                            Opcodes.INVOKESTATIC,
                            call.owner,
                            managed ? "externalReadOnly" : "external",
                            "(Ljava/lang/String;)" + result));
        }
    }

    private static String sortOfName(MethodInsnNode call, List<AbstractInsnNode> operands) {
        return switch (call.owner.substring(call.owner.lastIndexOf('/') + 1) + "." + call.name) {
            case "ExtendedMessage.get" -> "a column that the code reads";
            case "Payload.get" ->
                operands.get(0) instanceof MethodInsnNode source && source.name.equals("getKey")
                        ? "a key column that the code reads"
                        : "a state column that the code reads";
            case "MessageBuilder.set" -> "a column that the code sets";
            case "PayloadBuilder.set" -> "a state column that the code sets";
            case "RuntimeContext.createMessageBuilder", "Message$Builder.setStreamId" ->
                "a stream that the code emits to";
            case "StateDescriptors.external", "StateDescriptors.externalReadOnly" -> "a state in the code";
            case "String.equals", "Intrinsics.areEqual" ->
                operands.stream().anyMatch(LdcInsnNode.class::isInstance)
                        ? "a stream id that the code compares with"
                        : null;
            default -> null;
        };
    }

    /** What pushed the receiver and each argument. */
    private static List<AbstractInsnNode> operands(MethodInsnNode call, Frame<SourceValue> frame) {
        int count = Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
        return IntStream.range(frame.getStackSize() - count, frame.getStackSize())
                .mapToObj(slot -> frame.getStack(slot).insns.iterator().next())
                .toList();
    }

    private void replace(String kind, String site, int method, AbstractInsnNode old, AbstractInsnNode replacement) {
        int at = original.methods.get(method).instructions.indexOf(old);
        add(kind, HARMFUL, original.methods.get(method).name + " " + site, type -> {
            var code = type.methods.get(method).instructions;
            code.set(code.get(at), replacement.clone(Map.of()));
        });
    }

    private void dropAnnotation(String name) {
        add(
                "drop @" + name,
                HARMFUL,
                "",
                type -> type.visibleAnnotations.remove(annotation(type.visibleAnnotations, name)));
    }

    private void add(String kind, boolean harmful, String site, Consumer<ClassNode> change) {
        mutants.add(new Mutant(kind, harmful, file.getFileName() + " " + site, file, () -> {
            ClassNode type = read();
            change.accept(type);
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            return writer.toByteArray();
        }));
    }

    private String misspelt(Object name) {
        return Mutant.misspell((String) name, random);
    }

    private ClassNode read() {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }

    private static AnnotationNode annotation(List<AnnotationNode> annotations, String simpleName) {
        return Stream.ofNullable(annotations)
                .flatMap(List::stream)
                .filter(annotation -> annotation.desc.endsWith("/" + simpleName + ";"))
                .findFirst()
                .orElse(null);
    }
}
