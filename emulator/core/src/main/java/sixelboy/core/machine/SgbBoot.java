package sixelboy.core.machine;

import sixelboy.core.cpu.RegisterFile;

/**
 * How an SGB2's boot ROM leaves the console, where that differs from a DMG's. It draws the same logo, but plays no
 * chime, and sends the header to the SNES in six packets.
 */
final class SgbBoot {
    private static final int HEADER = 0x104;
    private static final int HEADER_END = 0x150;
    private static final int PACKETS = 6;
    private static final int HEADER_BYTES_IN_PACKET = 14;
    private static final int FIRST_PACKET_CODE = 0xF1;
    private static final int NR12 = 0xFF12;

    /** The boot ROM's last call leaves its return address here. */
    private static final int STACK_TOP = 0xFFFC;

    private static final int LAST_RETURN = 0x00B2;

    /** The M-cycles in a turn of the loop in which it waits for VBlank. */
    private static final int WAIT_TURN = 8;

    // The clocks at the game's first instruction, if that loop has seen VBlank at once.
    private static final int DIVIDER = 0xD844;
    private static final int LINE = 153;
    private static final int DOT = 144;

    private final Machine machine;
    private int address = MemoryMap.WORK_RAM;
    private int ones;

    SgbBoot(Machine machine) {
        this.machine = machine;
    }

    /** Call after {@link BootState}. */
    void apply() {
        long now = machine.cpu.now;
        writePackets();
        machine.inspector.poke(0, STACK_TOP, LAST_RETURN & 0xFF);
        machine.inspector.poke(0, STACK_TOP + 1, LAST_RETURN >> 8);
        machine.cpu.setAf(0xFF00);
        machine.cpu.setPair(RegisterFile.B, 0x0014);
        machine.cpu.setPair(RegisterFile.D, 0x0000);
        machine.cpu.setPair(RegisterFile.H, address);
        machine.joypad.write(0xFF);

        // A one is sent an M-cycle faster than a zero. Each wait for VBlank makes up for that, but only in whole turns
        // (mooneye boot_div-S and boot_div2-S).
        int lateClocks = 4 * Math.floorMod(WAIT_TURN / 2 - ones, WAIT_TURN);
        machine.time.setDivider(DIVIDER + lateClocks, false, now);
        machine.ppu.place(LINE, DOT + lateClocks, now);

        // Channel 1 is set up, but not started; taking its DAC away for no time stops it.
        machine.apu.skipBoot(now);
        int envelope = machine.ports.read(NR12, now);
        machine.ports.write(NR12, 0, now);
        machine.ports.write(NR12, envelope, now);
    }

    /** They stay in work RAM. Each is a code, a sum, and the next bytes of the header. */
    private void writePackets() {
        for (int packet = 0; packet < PACKETS; packet++) {
            int first = HEADER + packet * HEADER_BYTES_IN_PACKET;
            int sum = 0;
            for (int i = 0; i < HEADER_BYTES_IN_PACKET; i++) {
                sum += headerByte(first + i);
            }
            write(FIRST_PACKET_CODE + 2 * packet);
            write(sum & 0xFF);
            for (int i = 0; i < HEADER_BYTES_IN_PACKET; i++) {
                write(headerByte(first + i));
            }
        }
    }

    private int headerByte(int at) {
        return at < HEADER_END ? machine.cartridge.headerByte(at) : 0;
    }

    private void write(int value) {
        machine.inspector.poke(0, address++, value);
        ones += Integer.bitCount(value);
    }
}
