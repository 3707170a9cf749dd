package io.github.ytflow.internal.model.bytecode;

import io.github.ytflow.internal.model.bytecode.Value.Known;
import io.github.ytflow.internal.model.bytecode.Value.Unknown;
import io.github.ytflow.internal.model.program.Action;
import io.github.ytflow.internal.model.program.Row;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call about to be made on one route.
 *
 * @param arguments the receiver first, if there is one
 */
record Call(
        int opcode,
        String owner,
        String name,
        String descriptor,
        List<Value> arguments,
        Route route,
        Run run,
        Trace trace) {

    /** Takes the arguments off the state's stack. */
    static Call of(AbstractInsnNode instruction, State state, Run run, Trace trace) {
        MethodInsnNode call = instruction instanceof InvokeDynamicInsnNode dynamic
                ? new MethodInsnNode(Opcodes.INVOKESTATIC, dynamic.bsm.getOwner(), dynamic.name, dynamic.desc)
                : (MethodInsnNode) instruction;
        int count = Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
        return new Call(
                call.getOpcode(), call.owner, call.name, call.desc, state.pop(count), state.route(), run, trace);
    }

    /** Another call made on behalf of this one. */
    Call to(int newOpcode, String newOwner, String newName, String newDescriptor, List<Value> newArguments) {
        return new Call(newOpcode, newOwner, newName, newDescriptor, newArguments, route, run, trace);
    }

    Call on(Route other) {
        return new Call(opcode, owner, name, descriptor, arguments, other, run, trace);
    }

    boolean isStatic() {
        return opcode == Opcodes.INVOKESTATIC;
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    int arity() {
        return arguments.size();
    }

    /** Unknown where the call has fewer arguments, as another revision of a library may. */
    Value argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Unknown.ANY;
    }

    Value lastArgument() {
        return argument(Math.max(0, arguments.size() - 1));
    }

    Type declaredType(int index) {
        int parameter = isStatic() ? index : index - 1;
        if (parameter < 0) {
            return Type.getObjectType(owner);
        }
        Type[] parameters = Type.getArgumentTypes(descriptor);
        return parameter < parameters.length ? parameters[parameter] : Value.OBJECT;
    }

    Type returnType() {
        return Type.getReturnType(descriptor);
    }

    Heap heap() {
        return route.heap();
    }

    Code code() {
        return run.code();
    }

    List<Outcome> returns(Value value) {
        return List.of(new Outcome(route, value));
    }

    List<Outcome> returnsUnknown() {
        return returns(new Unknown(returnType()));
    }

    List<Outcome> returnsReceiver() {
        return returns(argument(0));
    }

    List<Outcome> returnsKnown(Object fact) {
        return returns(new Known(returnType(), fact));
    }

    /** One route for each value. */
    List<Outcome> returnsOneOf(List<Value> values) {
        if (values.isEmpty() || values.size() > UsageLog.MAX_IDS + 2) {
            values.forEach(heap()::release);
            return returnsUnknown();
        }
        List<Route> routes = route.fork(values.size());
        return IntStream.range(0, values.size())
                .mapToObj(i -> new Outcome(routes.get(i), values.get(i)))
                .toList();
    }

    /** A builder's setter. */
    List<Outcome> setsField(String field) {
        heap().set(argument(0), field, argument(1));
        return returnsReceiver();
    }

    /** What the receiver was given, unless other code has had it. */
    Value builderField(String field) {
        HeapObject builder = heap().get(argument(0));
        return builder.shared() ? Unknown.ANY : builder.get(field);
    }

    void record(Action action) {
        run.usages().add(action, trace, route, null);
    }

    /** Records the action for a name that is known, or else says that {@code what} is not. */
    void recordNamed(Value name, String what, @Nullable Row row, Function<String, Action> action) {
        String text = name.text();
        record(text != null ? action.apply(text) : new Action.Undecided(what + " is chosen at run time", row));
    }

    void undecided(String why, @Nullable Row row) {
        record(new Action.Undecided(why, row));
    }

    /** The callee as a message names it, such as {@code Helper.emit}. */
    String callee() {
        String simpleName = owner.substring(owner.lastIndexOf('/') + 1);
        return isConstructor() ? "the constructor of " + simpleName : simpleName + "." + name;
    }
}
