package sixelboy.core;

import sixelboy.core.cartridge.Roms;

/**
 * The program of the stored states, which name it by checksum, so it must not change. It keeps every unit at work, and
 * sums all that it can read in work RAM. Each turn of its loop makes one write to the cartridge and one OAM DMA.
 */
final class SampleProgram {
    static final int DMA_ROUTINE = 0xFF80;

    private static final int BANK_BYTES = 0x4000;
    private static final int OBJECTS = 0x1000;
    private static final int CARTRIDGE_WRITES = 0x1100;
    private static final int NEXT_WRITE = 0xFFA0;
    private static final int SUM = 0xFFA1;

    /** A cartridge's header, and the writes that the program makes to it over and over, as 0xAAAAVV. */
    enum Board {
        PLAIN(0x09, 2, 2, 0xA00011, 0xA02022, 0xA00033),
        MBC1(0x03, 64, 3, 0x00000A, 0x200005, 0x400001, 0xA00011, 0x600001, 0xA00022, 0x200013, 0x600000),
        MULTICART(0x01, 64, 0, 0x200015, 0x400002, 0x600001, 0x200003, 0x400001, 0x600000),
        MBC2(0x06, 16, 0, 0x00000A, 0x210005, 0xA00013, 0x21000B, 0xA02007, 0xA00009),
        MBC3(0x10, 16, 3, 0x00000A, 0x200005, 0x400002, 0xA00011, 0x400009, 0xA00007, 0x600000, 0x600001, 0x400008),
        MBC30(0x10, 16, 5, 0x00000A, 0x200009, 0x400006, 0xA00011, 0x40000A, 0xA00005, 0x600000, 0x600001, 0x400008),
        MBC5(0x1E, 16, 3, 0x00000A, 0x200005, 0x400009, 0xA00011, 0x300001, 0x400002, 0xA00022, 0x200007),
        MBC7(0x22, 16, 0, 0x00000A, 0x400040, 0x200005, 0xA00055, 0xA010AA, 0xA08082, 0xA080C2, 0xA08080, 0xA080C0),
        MMM01(0x0D, 16, 3, 0x200004, 0x400001, 0x600030, 0x00004A, 0xA00011, 0x200002, 0x600001, 0xA00022),
        HUC1(0xFF, 16, 3, 0x200005, 0x400002, 0xA00011, 0x00000E, 0x200009, 0x00000A, 0x400001),
        HUC3(
                0xFE, 16, 3, 0x200005, 0x00000B, 0xA00035, 0x00000D, 0xA000FE, 0x00000B, 0xA00010, 0x00000D, 0xA000FE,
                0x00000C, 0x00000A, 0xA00011);

        private final int type;
        private final int banks;
        private final int ramCode;

        @SuppressWarnings("ImmutableEnumChecker")
        private final int[] writes;

        Board(int type, int banks, int ramCode, int... writes) {
            this.type = type;
            this.banks = banks;
            this.ramCode = ramCode;
            this.writes = writes;
        }
    }

    private final RomBuilder program = new RomBuilder();

    private SampleProgram() {}

    /** Every bank holds the code, and ends in its number. */
    static byte[] rom(Board board, boolean colour, boolean doubleSpeed) {
        byte[] bank = new SampleProgram().assemble(board, colour, doubleSpeed);
        var rom = new byte[board.banks * BANK_BYTES];
        for (int number = 0; number < board.banks; number++) {
            System.arraycopy(bank, 0, rom, number * BANK_BYTES, BANK_BYTES);
            rom[(number + 1) * BANK_BYTES - 1] = (byte) number;
        }
        return board == Board.MULTICART ? Roms.withLogo(rom, 16 * BANK_BYTES) : rom;
    }

    private byte[] assemble(Board board, boolean colour, boolean doubleSpeed) {
        program.at(0x143).op(colour ? 0x80 : 0, 0, 0, 0, board.type, 0, board.ramCode);
        program.at(0x40).op(0xD9).at(0x48).op(0xC3, 0x80, 0x00); // VBlank, STAT
        program.at(0x50).op(0x14, 0xD9); // The timer counts in D.
        program.at(0x58).op(0xF5).store(0xFF02, 0x81).op(0xF1, 0xD9); // The link port never rests.
        program.at(0x80).op(0xF5, 0xF0, 0x43, 0x3C, 0xE0, 0x43, 0xF1, 0xD9); // Scrolls at LYC.
        program.at(OBJECTS);
        for (int object = 0; object < 40; object++) {
            program.op(16 + object * 7 / 2, object * 37 % 168, object * 5, object * 27);
        }
        program.at(CARTRIDGE_WRITES);
        for (int i = 0; i < 64; i++) {
            int write = board.writes[i % board.writes.length];
            program.op(write >> 8, write >> 16, write, 0);
        }
        program.at(RomBuilder.START).store(0xFF40, 0);
        if (doubleSpeed) {
            program.store(0xFF00, 0x30).store(0xFF4D, 1).op(0x10, 0x00);
        }
        fillMemories();
        startUnits();
        loop();
        return program.rom();
    }

    private void fillMemories() {
        for (int bank = 1; bank >= 0; bank--) {
            // LD HL,8000; then (HL+) = (L * 3 + bank) until A000
            program.store(0xFF4F, bank).op(0x21, 0x00, 0x80, 0x7D, 0x87, 0x85, 0xC6, bank, 0x22, 0xCB, 0x6C, 0x28, -10);
        }
        program.store(0xFF68, 0x80).store(0xFF6A, 0x80);
        for (int i = 0; i < 67; i++) {
            program.store(0xFF69, i * 29).store(0xFF6B, i * 83 + 5).store(0xFF30 + i % 16, i * 19);
        }
        int[] dmaRoutine = {0xE0, 0x46, 0x3E, 0x28, 0x3D, 0x20, 0xFD, 0xC9};
        for (int i = 0; i < dmaRoutine.length; i++) {
            program.store(DMA_ROUTINE + i, dmaRoutine[i]);
        }
    }

    /** No two registers hold the same value, so a state that mixes two up goes on differently. */
    private void startUnits() {
        int[] ports = {
            0x2680, 0x2465, 0x25DB, 0x107F, 0x1141, 0x12F7, 0x1320, 0x1486, 0x1683, 0x172E, 0x1890, 0x19C5, 0x1A80,
            0x1B02, 0x1C40, 0x1D55, 0x1EC6, 0x2004, 0x21D6, 0x2235, 0x2380, 0x0637, 0x0706, 0x0159, 0x0281, 0x0010,
            0x4213, 0x432A, 0x4547, 0x47E4, 0x481B, 0x4993, 0x4A32, 0x4B5C, 0x4140, 0x5110, 0x5230, 0x5308, 0x5450,
            0x7003, 0x7271, 0x7372, 0x7473, 0xA000, 0xA100, 0x40F7, 0xFF0F
        };
        for (int port : ports) {
            program.store(0xFF00 | port >> 8, port & 0xFF);
        }
    }

    private void loop() {
        int loop = program.address();
        // The next write to the cartridge
        program.op(0xF0, NEXT_WRITE, 0x6F, 0xC6, 4, 0xE0, NEXT_WRITE, 0x26, CARTRIDGE_WRITES >> 8);
        program.op(0x2A, 0x4F, 0x2A, 0x47, 0x7E, 0x02);
        // An HBlank DMA, if none is running
        program.op(0xF0, 0x55, 0x87, 0x30, 12)
                .store(0xFF51, 0x10)
                .store(0xFF53, 0x08)
                .store(0xFF55, 0xBF);
        program.op(0xF3, 0x3E, OBJECTS >> 8, 0xCD, DMA_ROUTINE, DMA_ROUTINE >> 8, 0xFB);
        // E = E rotated + each port, then + each of some other places
        program.op(0x0E, 0x7F, 0xF2, 0xCB, 0x03, 0x83, 0x5F, 0x0D, 0x20, -8);
        for (int place : new int[] {0x3FFF, 0x7FFF, 0xA000, 0xA020, 0xA080, 0xD000, SUM}) {
            program.op(0xFA, place, place >> 8, 0xCB, 0x03, 0x83, 0x5F);
        }
        program.storeA(SUM).storeA(0xD000).op(0xC3, loop, loop >> 8);
    }
}
