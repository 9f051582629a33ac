package sixelboy.core.machine;

import java.util.List;
import sixelboy.core.base.Interrupts;
import sixelboy.core.cartridge.KnownTitle;
import sixelboy.core.cpu.RegisterFile;
import sixelboy.core.video.Palettes;
import sixelboy.core.video.VideoPorts;

/** What each model's boot ROM leaves behind, so that a game can start without one. */
final class BootState {
    private static final int LOGO = 0x104;
    private static final int LOGO_BYTES = 48;
    private static final int LOGO_TILES = 0x8010;
    private static final int LOGO_WIDTH = 12;
    private static final int LOGO_TOP_LEFT = 0x9904;
    private static final int[] REGISTERED_SIGN = {0x3C, 0x42, 0xB9, 0xA5, 0xB9, 0xA5, 0x42, 0x3C};

    private static final int CGB_FLAG = 0x143;
    private static final int HEADER_CHECKSUM = 0x14D;
    private static final int STACK = 0xFFFE;
    private static final int OAM_BYTES = 0xA0;
    private static final int WHITE = 0x7FFF;
    private static final int DOTS_PER_LINE = 456;

    // The CGB's boot ROM works in one bank of work RAM.
    private static final int WORK_BANK = 2;
    private static final int KEPT_TITLE_SUM = 0xD000;
    private static final int KEPT_PALETTE_SET = 0xD008;
    private static final int KEPT_OBJECT_CHOICE = 0xD00B;
    private static final int FADED_PALETTES = 0xD840;

    /** Where the DMA that wipes the logo's map stops: the source, then the destination. */
    private static final int[] LAST_HDMA = {0xD4, 0x30, 0x99, 0xD0};

    private final Machine machine;
    private final RegisterFile registers;
    private final long now;

    BootState(Machine machine) {
        this.machine = machine;
        this.registers = machine.cpu;
        this.now = machine.cpu.now;
    }

    void apply() {
        registers.sp = STACK;
        registers.pc = 0x0100;
        machine.ports.write(VideoPorts.BGP, 0xFC, now);
        machine.ports.write(VideoPorts.LCDC, 0x11, now);
        machine.interrupts.setRequested(Interrupts.VBLANK);
        drawLogoTiles();
        if (machine.chipset.isCgb()) {
            applyCgb();
        } else {
            applyDmg();
        }
        machine.apu.skipBoot(now);
    }

    private void applyDmg() {
        setRegisters(header(HEADER_CHECKSUM) == 0 ? 0x0180 : 0x01B0, 0x0013, 0x00D8, 0x014D);
        leaveOnStack(0x002E, 0x0139);
        drawLogoMap();
        setClocks(0xABCC, 153, 404);
    }

    private void applyCgb() {
        KnownTitle title = machine.cartridge.knownTitle();
        for (int i = 0; i < LOGO_BYTES; i++) {
            machine.inspector.poke(-1, MemoryMap.HIGH_RAM + i, header(LOGO + i));
        }
        for (int i = 0; i < OAM_BYTES; i++) {
            machine.videoMemory.pokeOam(MemoryMap.OAM + i, 0);
        }
        for (int register = 0; register < LAST_HDMA.length; register++) {
            machine.hdma.writeAddress(register, LAST_HDMA[register]);
        }
        leaveWorkBank(title);
        for (int colour = 0; colour < Palettes.RAM_SIZE / 4; colour++) {
            setColour(colour, WHITE);
        }
        // Of the objects' colours only the first byte is written.
        machine.ppu.palettes.setRam(Palettes.RAM_SIZE / 2, 0);
        if ((header(CGB_FLAG) & 0x80) != 0) {
            applyColourGame(title);
        } else {
            applyDmgGameOnCgb(title);
        }
    }

    /** The two tables of palettes that it also builds there are left out. */
    private void leaveWorkBank(KnownTitle title) {
        machine.map.clearWorkRamBank(WORK_BANK);
        machine.inspector.poke(WORK_BANK, KEPT_TITLE_SUM, title.titleSum());
        machine.inspector.poke(WORK_BANK, KEPT_PALETTE_SET, title.paletteSet());
        machine.inspector.poke(WORK_BANK, KEPT_OBJECT_CHOICE, title.objectChoice());
        for (int offset = 0; offset < Palettes.RAM_SIZE / 2; offset += 2) {
            pokeWord(WORK_BANK, FADED_PALETTES + offset, WHITE);
        }
    }

    /** The title is looked up before the LCD is switched on, so the time for that shows only in the divider. */
    private void applyColourGame(KnownTitle title) {
        setRegisters(0x1180, 0x0000, 0xFF56, 0x000D);
        leaveOnStack(0x00F9, 0x05D3, 0x000D, 0xFFC1, 0x014D, 0x0271);
        setPalettePointers(0x80, 0x81);
        setClocks(0x1E64 + 4 * title.cycles(), 144, 172);
    }

    private void applyDmgGameOnCgb(KnownTitle title) {
        boolean keepsLogo = title.titleSum() == 0x58 || title.titleSum() == 0x43;
        setRegisters(0x1180, title.titleSum() << 8, 0x0008, keepsLogo ? 0x991A : 0x007C);
        leaveOnStack(0x00F9, keepsLogo ? 0x0603 : 0x05F5, 0x000D, 0xFF00, 0x014D, 0x0271);
        int dotsInLastVblank = 4 * 8 * title.paletteSet();
        if (keepsLogo) {
            drawLogoMap();
            dotsInLastVblank += 4 * (title.titleSum() == 0x58 ? 350 : 360);
        }
        List<Integer> colours = title.colours();
        for (int i = 0; i < colours.size(); i++) {
            setColour(i < 4 ? i : Palettes.RAM_SIZE / 4 + i - 4, colours.get(i));
        }
        setPalettePointers(0x88, 0x90);
        machine.joypad.write(0xFF);
        machine.ppu.setMode(false, true);
        int dot = 380 + dotsInLastVblank;
        setClocks(0x22C0 + 4 * title.cycles() + dotsInLastVblank, 146 + dot / DOTS_PER_LINE, dot % DOTS_PER_LINE);
    }

    /** Return addresses and saved registers, from the top down. */
    private void leaveOnStack(int... words) {
        for (int i = 0; i < words.length; i++) {
            pokeWord(-1, STACK - 2 * (i + 1), words[i]);
        }
    }

    private void pokeWord(int bank, int address, int word) {
        machine.inspector.poke(bank, address, word & 0xFF);
        machine.inspector.poke(bank, address + 1, word >> 8);
    }

    private void setRegisters(int af, int bc, int de, int hl) {
        registers.setAf(af);
        registers.setPair(RegisterFile.B, bc);
        registers.setPair(RegisterFile.D, de);
        registers.setPair(RegisterFile.H, hl);
    }

    private void setClocks(int divider, int line, int dot) {
        machine.time.setDivider(divider, false, now);
        machine.ppu.place(line, dot, now);
    }

    private void setColour(int index, int colour) {
        machine.ppu.palettes.setRam(2 * index, colour & 0xFF);
        machine.ppu.palettes.setRam(2 * index + 1, colour >> 8);
    }

    private void setPalettePointers(int background, int objects) {
        machine.ports.write(VideoPorts.BCPS, background, now);
        machine.ports.write(VideoPorts.OCPS, objects, now);
    }

    /** Each nibble of the header's logo is a row of four pixels, doubled in both directions. */
    private void drawLogoTiles() {
        int address = LOGO_TILES;
        for (int row = 0; row < 4 * LOGO_BYTES; row++, address += 2) {
            int nibble = header(LOGO + row / 4) >> (row % 4 < 2 ? 4 : 0);
            int doubled = 0;
            for (int bit = 0; bit < 4; bit++) {
                doubled |= ((nibble >> bit & 1) * 3) << (2 * bit);
            }
            pokeVram(address, doubled);
        }
        for (int row = 0; row < REGISTERED_SIGN.length; row++) {
            pokeVram(address + 2 * row, REGISTERED_SIGN[row]);
        }
    }

    private void drawLogoMap() {
        for (int tile = 0; tile < 2 * LOGO_WIDTH; tile++) {
            pokeVram(LOGO_TOP_LEFT + tile / LOGO_WIDTH * 32 + tile % LOGO_WIDTH, tile + 1);
        }
        pokeVram(LOGO_TOP_LEFT + LOGO_WIDTH, 2 * LOGO_WIDTH + 1);
    }

    private void pokeVram(int address, int value) {
        machine.videoMemory.pokeVram(0, address, value);
    }

    private int header(int address) {
        return machine.cartridge.headerByte(address);
    }
}
