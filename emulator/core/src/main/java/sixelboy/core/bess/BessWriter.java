package sixelboy.core.bess;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;

/** Appends a BESS part to a file. */
public final class BessWriter {
    private static final int ROOM_FOR_BLOCKS = 1024;

    private BessWriter() {}

    public static byte[] append(byte[] start, BessState state) {
        int length = start.length + ROOM_FOR_BLOCKS + bytesIn(state.areas) + bytesIn(state.sgbAreas);
        ByteBuffer file =
                ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN).put(start);
        ByteBuffer core = ByteBuffer.allocate(BessReader.CORE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        putRegisters(core, state);
        putAreas(file, core, BessState.Area.values(), state.areas);
        ByteBuffer sgb = ByteBuffer.allocate(BessReader.SGB_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        putAreas(file, sgb, BessState.SgbArea.values(), state.sgbAreas);
        sgb.put((byte) (state.pads << 4 | state.pad));
        int firstBlock = file.position();
        putBlock(file, "NAME", ascii("Sixelboy"));
        putBlock(file, "INFO", state.game);
        putBlock(file, "CORE", core.array());
        putBlock(file, "MBC ", state.mapperWrites);
        state.chips.forEach((chip, bytes) -> putBlock(file, chip.block, bytes));
        if (!state.sgbAreas.isEmpty()) {
            putBlock(file, "SGB ", sgb.array());
        }
        putBlock(file, "END ", new byte[0]);
        file.putInt(firstBlock).put(ascii(BessReader.MAGIC));
        return Arrays.copyOf(file.array(), file.position());
    }

    private static int bytesIn(Map<?, byte[]> areas) {
        int bytes = 0;
        for (byte[] area : areas.values()) {
            bytes += area.length;
        }
        return bytes;
    }

    /** The memories go into the file, and their sizes and places into a block. */
    private static <T> void putAreas(ByteBuffer file, ByteBuffer block, T[] order, Map<T, byte[]> areas) {
        for (T area : order) {
            byte[] bytes = areas.getOrDefault(area, new byte[0]);
            block.putInt(bytes.length).putInt(file.position());
            file.put(bytes);
        }
    }

    private static void putRegisters(ByteBuffer core, BessState state) {
        core.putShort(BessReader.MAJOR_VERSION).putShort((short) 1).put(ascii(state.model));
        for (char register : state.registers) {
            core.putChar(register);
        }
        core.put((byte) (state.interruptsOn ? 1 : 0)).put((byte) state.interruptEnable);
        core.putShort((short) state.activity).put(state.ports);
    }

    private static void putBlock(ByteBuffer file, String name, byte[] payload) {
        file.put(ascii(name)).putInt(payload.length).put(payload);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(US_ASCII);
    }
}
