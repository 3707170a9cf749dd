package tech.ytsaurus.flow.row.codec;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Writes a tree as binary YSON. */
final class YsonWriter {
    private YsonWriter() {}

    static byte[] write(Object tree) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        try {
            write(out, tree);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(CodedOutputStream out, Object tree) throws IOException {
        if (tree instanceof byte[] string) {
            out.writeRawByte(1);
            out.writeSInt32NoTag(string.length);
            out.writeRawBytes(string);
        } else if (tree instanceof Long integer) {
            out.writeRawByte(2);
            out.writeSInt64NoTag(integer);
        } else if (tree instanceof Double real) {
            out.writeRawByte(3);
            out.writeFixed64NoTag(Double.doubleToLongBits(real));
        } else if (tree instanceof Boolean flag) {
            out.writeRawByte(flag ? 5 : 4);
        } else if (tree instanceof List<?> list) {
            writeAll(out, '[', list, ']');
        } else if (tree instanceof Map<?, ?> map) {
            writeAll(out, '{', map.entrySet(), '}');
        } else if (tree instanceof Map.Entry<?, ?> entry) {
            write(out, ((String) entry.getKey()).getBytes(StandardCharsets.UTF_8));
            out.writeRawByte('=');
            write(out, entry.getValue());
        } else {
            out.writeRawByte('#');
        }
    }

    private static void writeAll(CodedOutputStream out, char open, Collection<?> items, char close) throws IOException {
        out.writeRawByte(open);
        boolean first = true;
        for (Object item : items) {
            if (!first) {
                out.writeRawByte(';');
            }
            first = false;
            write(out, item);
        }
        out.writeRawByte(close);
    }
}
