package sixelboy.core.machine;

import sixelboy.core.base.Interrupts;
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

    private static final int TITLE = 0x134;
    private static final int CGB_FLAG = 0x143;
    private static final int NEW_LICENSEE = 0x144;
    private static final int OLD_LICENSEE = 0x14B;
    private static final int HEADER_CHECKSUM = 0x14D;

    private static final int[] DMG_GAME_BACKGROUND = {0x7FFF, 0x1BEF, 0x6180, 0x0000};
    private static final int[] DMG_GAME_OBJECTS = {0x7FFF, 0x421F, 0x1CF2, 0x0000};

    private final Machine machine;
    private final RegisterFile registers;
    private final long now;

    BootState(Machine machine) {
        this.machine = machine;
        this.registers = machine.cpu;
        this.now = machine.cpu.now;
    }

    void apply() {
        registers.sp = 0xFFFE;
        registers.pc = 0x0100;
        machine.ports.write(VideoPorts.BGP, 0xFC, now);
        machine.ports.write(VideoPorts.LCDC, 0x11, now);
        machine.interrupts.setRequested(Interrupts.VBLANK);
        drawLogoTiles();
        if (!machine.chipset.isCgb()) {
            applyDmg();
        } else if ((header(CGB_FLAG) & 0x80) != 0) {
            applyCgb();
        } else {
            applyDmgGameOnCgb();
        }
        machine.apu.skipBoot(now);
    }

    private void applyDmg() {
        setRegisters(header(HEADER_CHECKSUM) == 0 ? 0x0180 : 0x01B0, 0x0013, 0x00D8, 0x014D);
        drawLogoMap();
        setClocks(0xABCC, 153, 404);
    }

    private void applyCgb() {
        setRegisters(0x1180, 0x0000, 0xFF56, 0x000D);
        whitenBackgrounds();
        setPalettePointers(0x80, 0x81);
        setClocks(0x1EA0, 144, 172);
    }

    private void applyDmgGameOnCgb() {
        int titleSum = 0;
        for (int address = TITLE; address <= CGB_FLAG && isByNintendo(); address++) {
            titleSum = (titleSum + header(address)) & 0xFF;
        }
        boolean keepsLogo = titleSum == 0x43 || titleSum == 0x58;
        setRegisters(0x1180, titleSum << 8, 0x0008, keepsLogo ? 0x991A : 0x007C);
        if (keepsLogo) {
            drawLogoMap();
        }
        whitenBackgrounds();
        setPalette(0, DMG_GAME_BACKGROUND);
        setPalette(8, DMG_GAME_OBJECTS);
        setPalette(9, DMG_GAME_OBJECTS);
        setPalettePointers(0x88, 0x90);
        machine.joypad.write(0xFF);
        machine.ppu.setMode(false, true);
        setClocks(0x2678, 148, 364);
    }

    private boolean isByNintendo() {
        boolean newCode = header(NEW_LICENSEE) == '0' && header(NEW_LICENSEE + 1) == '1';
        return header(OLD_LICENSEE) == 0x01 || (header(OLD_LICENSEE) == 0x33 && newCode);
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

    private void whitenBackgrounds() {
        for (int palette = 0; palette < 8; palette++) {
            setPalette(palette, 0x7FFF, 0x7FFF, 0x7FFF, 0x7FFF);
        }
    }

    private void setPalette(int palette, int... colours) {
        Palettes palettes = machine.ppu.palettes;
        for (int i = 0; i < colours.length; i++) {
            palettes.setRam(8 * palette + 2 * i, colours[i] & 0xFF);
            palettes.setRam(8 * palette + 2 * i + 1, colours[i] >> 8);
        }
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
