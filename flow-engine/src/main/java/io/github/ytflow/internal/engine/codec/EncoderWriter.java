package io.github.ytflow.internal.engine.codec;

import io.github.ytflow.internal.model.entity.FieldKind;
import io.github.ytflow.internal.model.type.WireType;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/**
 * Writes {@code byte[] writeN(Object message, int bytesAfter)} for a few columns. It reads and measures its fields,
 * gets the array from the method for the columns before them, and fills its own part. So each field is read once,
 * and the first method knows the row's exact size.
 */
final class EncoderWriter {
    static final String DESCRIPTOR = "(Ljava/lang/Object;I)[B";

    private static final String WRITES = CodecClasses.SUPPORT + "Writes";
    private static final Type BYTES = Type.getType(byte[].class);
    private static final int MESSAGE = 0;
    private static final int BYTES_AFTER = 1;

    /** The locals that hold a field's value and, for a string, its measure. */
    private record Held(CodecTable.Slot column, int value, int measure) {}

    private final Code code;

    EncoderWriter(Code code) {
        this.code = code;
    }

    static String name(int part) {
        return "write" + part;
    }

    /** The size so far stays on the stack, and after that the position. */
    void write(int part, List<CodecTable.Slot> columns, int columnsInRow) {
        Header rowHeader = Header.ofRow(columnsInRow);
        List<Held> fields = columns.stream().map(this::readField).toList();
        int headers = columns.stream()
                .mapToInt(column -> Header.ofColumn(column, WireType.NULL).size())
                .sum();
        code.push(headers + (part == 0 ? rowHeader.size() : 0));
        fields.forEach(this::addSize);
        code.loadArg(BYTES_AFTER);
        code.callStatic("java/lang/Math", "addExact", "(II)I");
        code.storeArg(BYTES_AFTER);

        int row = obtainRow(part);
        code.loadLocal(row);
        code.arrayLength();
        code.loadArg(BYTES_AFTER);
        code.math(Code.SUB, Type.INT_TYPE);
        if (part == 0) {
            writeHeader(row, rowHeader);
        }
        fields.forEach(field -> writeColumn(row, field));
        code.pop();
        code.loadLocal(row);
        code.finish();
    }

    private Held readField(CodecTable.Slot column) {
        code.constant(Code.getter(column), Code.HANDLE);
        code.loadArg(MESSAGE);
        code.invokeHandle(Code.valueType(column), Code.OBJECT);
        int value = code.keep(Code.valueType(column));
        code.push(0);
        return new Held(column, value, code.keep(Type.INT_TYPE));
    }

    private int obtainRow(int part) {
        if (part == 0) {
            code.loadArg(BYTES_AFTER);
            code.newArray(Type.BYTE_TYPE);
        } else {
            code.loadArgs();
            code.callOwn(name(part - 1), DESCRIPTOR);
        }
        return code.keep(BYTES);
    }

    private void addSize(Held field) {
        Label isNull = jumpIfNull(field);
        switch (field.column().field().kind()) {
            case DOUBLE -> code.push(Double.BYTES);
            case BOOLEAN -> code.push(1);
            case STRING -> {
                loadValue(field);
                code.callStatic(CodecClasses.SUPPORT + "Utf8", "measure", "(Ljava/lang/String;)I");
                code.dup();
                code.storeLocal(field.measure());
                code.callStatic(WRITES, "stringSize", "(I)I");
            }
            case BYTES, ENUM -> {
                loadValue(field);
                code.callStatic(WRITES, "bytesSize", "([B)I");
            }
            default -> {
                loadValue(field);
                code.callStatic(WRITES, field.column().wireType() + "Size", "(J)I");
            }
        }
        code.math(Code.ADD, Type.INT_TYPE);
        code.mark(isNull);
    }

    private void writeColumn(int row, Held field) {
        CodecTable.Slot column = field.column();
        Label isNull = jumpIfNull(field);
        writeHeader(row, Header.ofColumn(column, column.wireType()));
        loadBelowPosition(row);
        loadValue(field);
        switch (column.field().kind()) {
            case DOUBLE -> code.callStatic(WRITES, "float64", "([BID)I");
            case BOOLEAN -> code.callStatic(WRITES, "flag", "([BIZ)I");
            case STRING -> {
                code.loadLocal(field.measure());
                code.callStatic(WRITES, "string", "([BILjava/lang/String;I)I");
            }
            case BYTES, ENUM -> code.callStatic(WRITES, "bytes", "([BI[B)I");
            default -> code.callStatic(WRITES, column.wireType().toString(), "([BIJ)I");
        }
        if (!column.field().isPrimitive()) {
            Label done = code.newLabel();
            code.goTo(done);
            code.mark(isNull);
            writeHeader(row, Header.ofColumn(column, WireType.NULL));
            code.mark(done);
        }
    }

    private Label jumpIfNull(Held field) {
        Label isNull = code.newLabel();
        if (!field.column().field().isPrimitive()) {
            code.loadLocal(field.value());
            code.ifNull(isNull);
        }
        return isNull;
    }

    private void writeHeader(int row, Header header) {
        loadBelowPosition(row);
        code.push(header.bytes());
        code.callStatic(WRITES, header.accessor(), "([BII)I");
    }

    private void loadBelowPosition(int row) {
        code.loadLocal(row);
        code.swap();
    }

    /** As the runtime takes it: unboxed, an integer as a long, and an enum as its bytes. */
    private void loadValue(Held field) {
        CodecTable.Slot column = field.column();
        if (column.field().kind() == FieldKind.ENUM) {
            code.constant(Code.enumValues(column), Code.ENUM_VALUES);
        }
        code.loadLocal(field.value());
        switch (column.field().kind()) {
            case STRING, BYTES -> {}
            case ENUM -> code.callOn(Code.ENUM_VALUES, "bytesOf", "(Ljava/lang/Object;)[B");
            case DOUBLE -> toPrimitive(column, Type.DOUBLE_TYPE);
            case BOOLEAN -> toPrimitive(column, Type.BOOLEAN_TYPE);
            default -> toPrimitive(column, Type.LONG_TYPE);
        }
    }

    private void toPrimitive(CodecTable.Slot column, Type primitive) {
        if (column.field().isPrimitive()) {
            code.cast(Code.valueType(column), primitive);
        } else {
            code.callOn(
                    Code.valueType(column), primitive.getClassName() + "Value", Type.getMethodDescriptor(primitive));
        }
    }
}
