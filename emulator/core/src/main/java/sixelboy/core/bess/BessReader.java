package sixelboy.core.bess;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads the BESS part at the end of any emulator's state file. */
public final class BessReader {
    static final String MAGIC = "BESS";
    static final short MAJOR_VERSION = 1;
    static final int CORE_BYTES = 0xD0;
    static final int SGB_BYTES = 0x39;

    private static final int NAME_BYTES = 4;
    private static final int FOOTER_BYTES = 8;

    /** No memory is larger, and the surplus of a longer one is to be dropped. */
    private static final int LARGEST_AREA = 128 << 10;

    private final ByteBuffer file;
    private final BessState state = new BessState();

    private BessReader(byte[] bytes) {
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Throws IllegalArgumentException, with a clause for users, if there is no sound BESS part. */
    public static BessState read(byte[] file) {
        return new BessReader(file).readBlocks();
    }

    private BessState readBlocks() {
        int footer = file.limit() - FOOTER_BYTES;
        if (footer < 0 || !name(file.position(footer + Integer.BYTES)).equals(MAGIC)) {
            throw new IllegalArgumentException("it is not a save state of Sixelboy, or one in the BESS format");
        }
        int at = file.getInt(footer);
        while (true) {
            ByteBuffer header = part(at, NAME_BYTES + Integer.BYTES);
            String name = name(header);
            ByteBuffer payload = part(at + header.limit(), header.getInt());
            if (name.equals("END ")) {
                require(hasCore() && !payload.hasRemaining());
                return state;
            }
            readBlock(name, payload);
            at += header.limit() + payload.limit();
        }
    }

    private boolean hasCore() {
        return !state.model.isEmpty();
    }

    private void readBlock(String name, ByteBuffer payload) {
        switch (name) {
            case "CORE" -> readCore(payload);
            case "INFO" -> state.game = exactly(BessState.GAME_BYTES, payload);
            case "MBC " -> readMapperWrites(payload);
            case "SGB " -> readSgb(payload);
            default -> {
                for (BessState.Chip chip : BessState.Chip.values()) {
                    if (chip.block.equals(name)) {
                        state.chips.put(chip, exactly(chip.length, payload));
                    }
                }
            }
        }
    }

    private void readCore(ByteBuffer core) {
        require(!hasCore() && core.remaining() >= CORE_BYTES);
        if (core.getShort() != MAJOR_VERSION) {
            throw new IllegalArgumentException("it is in an unknown version of the BESS format");
        }
        core.getShort(); // Every minor version is compatible.
        state.model = name(core);
        require("GSC".indexOf(state.model.charAt(0)) >= 0);
        for (int i = 0; i < state.registers.length; i++) {
            state.registers[i] = core.getChar();
        }
        state.interruptsOn = core.get() != 0;
        state.interruptEnable = core.get() & 0xFF;
        state.activity = core.getShort() & 0xFF;
        require(state.activity <= BessState.STOPPED);
        core.get(state.ports);
        for (BessState.Area area : BessState.Area.values()) {
            state.areas.put(area, readArea(core));
        }
    }

    private void readSgb(ByteBuffer block) {
        require(state.isSgb() && block.remaining() >= SGB_BYTES);
        for (BessState.SgbArea area : BessState.SgbArea.values()) {
            state.sgbAreas.put(area, readArea(block));
        }
        int pads = block.get();
        state.pads = pads >> 4 & 0x0F;
        state.pad = pads & 0x0F;
    }

    private byte[] readArea(ByteBuffer block) {
        int size = block.getInt();
        int offset = block.getInt();
        return take(Math.min(size, LARGEST_AREA), part(size == 0 ? 0 : offset, size));
    }

    private void readMapperWrites(ByteBuffer writes) {
        require(writes.remaining() % 3 == 0);
        for (int at = 0; at < writes.limit(); at += 3) {
            int address = writes.getChar(at);
            require(address < 0x8000 || (address >= 0xA000 && address < 0xC000));
        }
        state.mapperWrites = take(writes.remaining(), writes);
    }

    private ByteBuffer part(int offset, int length) {
        require(offset >= 0 && length >= 0 && length <= file.limit() - offset);
        return file.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] exactly(int length, ByteBuffer payload) {
        require(payload.remaining() == length);
        return take(length, payload);
    }

    private static String name(ByteBuffer from) {
        return new String(take(NAME_BYTES, from), US_ASCII);
    }

    private static byte[] take(int length, ByteBuffer from) {
        var bytes = new byte[length];
        from.get(bytes);
        return bytes;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("it is damaged");
        }
    }
}
