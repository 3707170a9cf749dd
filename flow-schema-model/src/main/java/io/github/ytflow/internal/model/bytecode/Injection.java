package io.github.ytflow.internal.model.bytecode;

import io.github.ytflow.internal.model.spring.SpringAnnotations;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.signature.SignatureWriter;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;

/** What Spring puts into a bean's fields and passes to its constructor. */
final class Injection {
    /** The generic signature of a collection; the group is the class of its elements. */
    private static final String COLLECTION = "Ljava/util/(?:List|Set|Collection)<\\+?L([^;<]+)[;<].*";

    private Injection() {}

    /** Reflection sets even a final field, so what its initializer gave it counts for nothing. */
    static boolean sets(FieldNode field) {
        return field.visibleAnnotations != null
                && field.visibleAnnotations.stream().anyMatch(found -> SpringAnnotations.injects(found.desc));
    }

    /** The class of whose beans the field gets all; null if it gets something else, or a qualifier may choose. */
    static @Nullable String elementClass(FieldNode field) {
        boolean unqualified = field.visibleAnnotations != null
                && field.visibleAnnotations.stream().allMatch(found -> SpringAnnotations.injectsByType(found.desc));
        return unqualified && field.signature != null ? elementClass(field.signature) : null;
    }

    /** The same for a constructor's parameter. */
    static @Nullable String elementClass(Method constructor, int parameter) {
        List<AnnotationNode>[] annotations = constructor.node().visibleParameterAnnotations;
        List<String> signatures = parameterSignatures(constructor);
        if (signatures.size() != Type.getArgumentCount(constructor.node().desc)
                || (annotations != null && parameter < annotations.length && annotations[parameter] != null)) {
            return null;
        }
        return elementClass(signatures.get(parameter));
    }

    private static @Nullable String elementClass(String signature) {
        Matcher collection = Pattern.compile(COLLECTION).matcher(signature);
        return collection.matches() ? collection.group(1) : null;
    }

    private static List<String> parameterSignatures(Method method) {
        List<SignatureWriter> parameters = new ArrayList<>();
        if (method.node().signature != null) {
            new SignatureReader(method.node().signature).accept(new SignatureVisitor(Opcodes.ASM9) {
                @Override
                public SignatureVisitor visitParameterType() {
                    SignatureWriter parameter = new SignatureWriter();
                    parameters.add(parameter);
                    return parameter;
                }
            });
        }
        return parameters.stream().map(SignatureWriter::toString).toList();
    }
}
