package sixelboy.core;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static sixelboy.core.StateFile.require;
import static sixelboy.core.base.StateStream.DAMAGED;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import sixelboy.core.base.Section;
import sixelboy.core.base.SectionReader.Stored;
import sixelboy.core.base.StateWriter;

/** The exact part of a state file: a zlib stream of sections, each a tag, a version, a length and that many bytes. */
final class StateSections {
    private static final int TAG_BYTES = 4;
    private static final int HEADER_BYTES = TAG_BYTES + Short.BYTES + Integer.BYTES;

    /** Ten times the largest that we write, which leaves room for the sections of later versions. */
    private static final int MAX_UNPACKED_BYTES = 3 << 20;

    private static final int MAX_SECTIONS = 1000;

    // A file of version 1 has the first version of these sections, bare and in this order. CART takes what is left.
    private static final String[] VERSION_1_TAGS = {
        "CPU ", "DIV ", "IRQ ", "TIMR", "LINK", "JOYP", "PORT", "HDMA", "CART", "WRAM", "PPU ", "APU ", "RSMP"
    };
    private static final int[] VERSION_1_LENGTHS = {40, 10, 2, 7, 6, 2, 128, 8, 0, 32_898, 100_227, 296, 16_464};

    private StateSections() {}

    static byte[] pack(StateWriter state) {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            for (Section section : Section.values()) {
                if (section.isInFiles() && state.has(section)) {
                    byte[] bytes = state.written(section);
                    out.write(ByteBuffer.allocate(HEADER_BYTES)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .put(section.tag().getBytes(US_ASCII))
                            .putShort((short) section.version())
                            .putInt(bytes.length)
                            .array());
                    out.write(bytes);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** The sections by their tags. */
    static Map<String, Stored> unpack(byte[] packed) {
        ByteBuffer rest = ByteBuffer.wrap(inflate(packed)).order(ByteOrder.LITTLE_ENDIAN);
        var sections = new HashMap<String, Stored>();
        while (rest.hasRemaining()) {
            require(rest.remaining() >= HEADER_BYTES && sections.size() < MAX_SECTIONS, DAMAGED);
            var tag = new String(take(TAG_BYTES, rest), US_ASCII);
            int version = rest.getChar();
            require(sections.put(tag, new Stored(version, take(rest.getInt(), rest))) == null, DAMAGED);
        }
        // Any other may be one that did not exist yet.
        require(sections.containsKey(Section.CPU.tag()), DAMAGED);
        return sections;
    }

    private static byte[] inflate(byte[] packed) {
        try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = in.readNBytes(MAX_UNPACKED_BYTES);
            require(in.read() < 0, DAMAGED);
            return bytes;
        } catch (IOException e) {
            throw new IllegalArgumentException(DAMAGED, e);
        }
    }

    static Map<String, Stored> splitVersion1(byte[] bytes) {
        int cartridgeBytes = bytes.length;
        for (int length : VERSION_1_LENGTHS) {
            cartridgeBytes -= length;
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        var sections = new HashMap<String, Stored>();
        for (int i = 0; i < VERSION_1_TAGS.length; i++) {
            int length = VERSION_1_LENGTHS[i] == 0 ? cartridgeBytes : VERSION_1_LENGTHS[i];
            sections.put(VERSION_1_TAGS[i], new Stored(1, take(length, rest)));
        }
        return sections;
    }

    private static byte[] take(int length, ByteBuffer from) {
        require(length >= 0 && length <= from.remaining(), DAMAGED);
        var bytes = new byte[length];
        from.get(bytes);
        return bytes;
    }
}
