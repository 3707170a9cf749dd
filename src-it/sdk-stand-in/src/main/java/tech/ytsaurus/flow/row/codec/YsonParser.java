package tech.ytsaurus.flow.row.codec;

import com.google.protobuf.CodedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads binary YSON into a tree; of text YSON, only a value that is one bare word or integer. */
final class YsonParser {
    private YsonParser() {}

    static Object parse(byte[] bytes) {
        if (bytes.length > 0 && (Character.isLetterOrDigit(bytes[0]) || bytes[0] == '-' || bytes[0] == '_')) {
            String word = new String(bytes, StandardCharsets.UTF_8);
            return word.matches("-?\\d+") ? Long.valueOf(word) : bytes;
        }
        CodedInputStream in = CodedInputStream.newInstance(new ByteArrayInputStream(bytes));
        try {
            return value(in, in.readRawByte());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object value(CodedInputStream in, byte marker) throws IOException {
        return switch (marker) {
            case 1 -> in.readRawBytes(in.readSInt32());
            case 2 -> in.readSInt64();
            case 3 -> in.readDouble();
            case 4 -> false;
            case 5 -> true;
            case 6 -> in.readUInt64();
            case '#' -> null;
            case '[' -> list(in);
            case '{' -> map(in);
            default -> throw new IllegalArgumentException("no YSON value starts with byte " + marker);
        };
    }

    private static List<Object> list(CodedInputStream in) throws IOException {
        List<Object> items = new ArrayList<>();
        for (byte marker = in.readRawByte(); marker != ']'; marker = afterItem(in)) {
            items.add(value(in, marker));
        }
        return items;
    }

    private static Map<String, Object> map(CodedInputStream in) throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (byte marker = in.readRawByte(); marker != '}'; marker = afterItem(in)) {
            String key = new String((byte[]) value(in, marker), StandardCharsets.UTF_8);
            if (in.readRawByte() != '=') {
                throw new IllegalArgumentException("no = after the key " + key);
            }
            members.put(key, value(in, in.readRawByte()));
        }
        return members;
    }

    private static byte afterItem(CodedInputStream in) throws IOException {
        byte next = in.readRawByte();
        return next == ';' ? in.readRawByte() : next;
    }
}
