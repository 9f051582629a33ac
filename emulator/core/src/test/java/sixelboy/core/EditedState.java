package sixelboy.core;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Changes a state file as docs/files.md describes it, and puts its checksum right. */
final class EditedState {
    private static final int HEADER = 24;

    private final byte[] original;

    EditedState(byte[] original) {
        this.original = original;
    }

    static ByteBuffer fields(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] section(String tag, int version, int length, byte[] bytes) {
        var section = new byte[10 + bytes.length];
        fields(section)
                .put(tag.getBytes(US_ASCII))
                .putShort((short) version)
                .putInt(length)
                .put(bytes);
        return section;
    }

    int exactEnd() {
        return HEADER + fields(original).getInt(16);
    }

    byte[] withHeader(Consumer<ByteBuffer> edit) {
        byte[] file = original.clone();
        edit.accept(fields(file));
        return file;
    }

    /** The edit gets each section, with its ten leading bytes, by its tag. */
    byte[] withSections(Consumer<Map<String, byte[]>> edit) throws IOException {
        var packed = new ByteArrayInputStream(original, HEADER, exactEnd() - HEADER);
        byte[] all = new InflaterInputStream(packed).readAllBytes();
        var sections = new LinkedHashMap<String, byte[]>();
        for (int at = 0, end; at < all.length; at = end) {
            end = at + 10 + fields(all).getInt(at + 6);
            sections.put(new String(all, at, 4, US_ASCII), Arrays.copyOfRange(all, at, end));
        }
        edit.accept(sections);
        var repacked = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(repacked)) {
            for (byte[] section : sections.values()) {
                out.write(section);
            }
        }
        return withExactPart(repacked.toByteArray());
    }

    /** The BESS part holds offsets in the file, so they move with it. */
    byte[] withExactPart(byte[] part) {
        int growth = HEADER + part.length - exactEnd();
        var bytes = new byte[original.length + growth];
        ByteBuffer file = fields(bytes).put(original, 0, HEADER);
        file.put(part).put(original, exactEnd(), original.length - exactEnd()).putInt(16, part.length);
        int areas = new String(bytes, US_ASCII).lastIndexOf("CORE") + 8 + 0x98;
        for (int at = areas + 4; at < areas + 7 * 8; at += 8) {
            file.putInt(at, file.getInt(at) + growth);
        }
        file.putInt(file.limit() - 8, file.getInt(file.limit() - 8) + growth);
        var crc = new CRC32();
        crc.update(bytes, HEADER, file.limit() - HEADER);
        file.putInt(20, (int) crc.getValue());
        return bytes;
    }
}
