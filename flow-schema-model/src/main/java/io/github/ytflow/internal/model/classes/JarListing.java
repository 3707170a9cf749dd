package io.github.ytflow.internal.model.classes;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches the list of a jar's entries as text, which is several times quicker than opening the jar. */
final class JarListing {
    private static final int END_SIGNATURE = 0x06054b50;
    private static final int END_BYTES = 22;
    private static final int LARGEST_READ = 4 << 20;

    private JarListing() {}

    /** False only for a plain jar in which no entry's name holds any of the texts. */
    static boolean mayHoldAny(Path jar, List<String> texts) {
        String listing = Files.isRegularFile(jar) ? read(jar) : null;
        if (listing == null) {
            return true;
        }
        for (String text : texts) {
            if (listing.contains(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1))) {
                return true;
            }
        }
        return false;
    }

    /** One character for each byte. Null for a jar that is damaged, huge or has a comment: opening it will tell. */
    private static @Nullable String read(Path jar) {
        try (RandomAccessFile file = new RandomAccessFile(jar.toFile(), "r")) {
            long endOffset = file.length() - END_BYTES;
            ByteBuffer end =
                    ByteBuffer.wrap(bytesAt(file, endOffset, END_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            long size = Integer.toUnsignedLong(end.getInt(12));
            long start = Integer.toUnsignedLong(end.getInt(16));
            if (end.getInt(0) != END_SIGNATURE || start + size != endOffset || size > LARGEST_READ) {
                return null;
            }
            return new String(bytesAt(file, start, (int) size), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return null;
        }
    }

    private static byte[] bytesAt(RandomAccessFile file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }
}
