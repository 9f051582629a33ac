package sixelboy.core;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static sixelboy.core.base.StateStream.DAMAGED;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import sixelboy.core.base.SectionReader;
import sixelboy.core.base.StateWriter;
import sixelboy.core.bess.BessState;
import sixelboy.core.bess.BessWriter;

/**
 * One of our own state files: a header, the exact part, and a BESS part for other emulators. The header is the same in
 * every version, so that an earlier Sixelboy can still check a file and load its BESS part.
 */
final class StateFile {
    private static final byte[] MAGIC = "SIXELBOY".getBytes(US_ASCII);
    private static final int VERSION = 2;
    static final List<Model> MODEL_CODES = List.of(Model.DMG, Model.CGB, Model.CGB_C, Model.SGB);

    private static final int VERSION_AT = 8;
    private static final int MODEL_AT = 10;
    private static final int ROM_CHECKSUM_AT = 12;
    private static final int LENGTH_AT = 16;
    private static final int CHECKSUM_AT = 20;
    private static final int EXACT_PART_AT = 24;

    private final ByteBuffer file;

    /** Only for a file that {@link #isOurs}. */
    StateFile(byte[] file) {
        this.file = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean isOurs(byte[] file) {
        return file.length >= EXACT_PART_AT && Arrays.equals(file, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    static int checksum(byte[] bytes, int from) {
        var crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return (int) crc.getValue();
    }

    static byte[] write(StateWriter exact, BessState portable, Model model, int romChecksum) {
        byte[] sections = StateSections.pack(exact);
        ByteBuffer start = ByteBuffer.allocate(EXACT_PART_AT + sections.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC)
                .putShort(VERSION_AT, (short) VERSION)
                .putShort(MODEL_AT, (short) MODEL_CODES.indexOf(model))
                .putInt(ROM_CHECKSUM_AT, romChecksum)
                .putInt(LENGTH_AT, sections.length)
                .put(EXACT_PART_AT, sections);
        byte[] whole = BessWriter.append(start.array(), portable);
        return new StateFile(whole)
                .file
                .putInt(CHECKSUM_AT, checksum(whole, EXACT_PART_AT))
                .array();
    }

    Model model() {
        int code = file.getChar(MODEL_AT);
        require(code < MODEL_CODES.size(), "it was made on a model of console that this Sixelboy does not have");
        return MODEL_CODES.get(code);
    }

    boolean isVersion1() {
        return file.getChar(VERSION_AT) == 1;
    }

    int romChecksum() {
        return file.getInt(ROM_CHECKSUM_AT);
    }

    /** Refuses a damaged file. Empty if a later Sixelboy has written the exact part in a way that we cannot read. */
    Optional<SectionReader> exactPart() {
        int version = file.getChar(VERSION_AT);
        int length = file.getInt(LENGTH_AT);
        require(version > 0 && length >= 0 && length <= file.limit() - EXACT_PART_AT, DAMAGED);
        require(file.getInt(CHECKSUM_AT) == checksum(file.array(), EXACT_PART_AT), DAMAGED);
        if (version > VERSION) {
            return Optional.empty();
        }
        byte[] part = Arrays.copyOfRange(file.array(), EXACT_PART_AT, EXACT_PART_AT + length);
        var reader = new SectionReader(version == 1 ? StateSections.splitVersion1(part) : StateSections.unpack(part));
        return reader.isReadable() ? Optional.of(reader) : Optional.empty();
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
