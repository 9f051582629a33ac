package sixelboy.core.video;

import sixelboy.core.base.StateStream;

/** The registers that drawing reads. */
final class DrawRegisters {
    static final int BACKGROUND_ON = 0x01;
    static final int OBJECTS_ON = 0x02;
    static final int TALL_OBJECTS = 0x04;
    static final int BACKGROUND_MAP = 0x08;
    static final int LOW_TILES = 0x10;
    static final int WINDOW_ON = 0x20;
    static final int WINDOW_MAP = 0x40;
    static final int LCD_ON = 0x80;

    /** Whether the chip is a CGB, whatever its mode. */
    final boolean cgb;

    /** Whether tile attributes, the second video RAM bank and colour palettes are in use. */
    boolean cgbMode;

    /** Whether overlapping objects are ordered by X, as on a DMG, and not by their place in OAM. */
    boolean priorityByX;

    int lcdc;
    int scy;
    int scx;
    int wy;
    int wx;

    DrawRegisters(boolean cgb) {
        this.cgb = cgb;
    }

    boolean has(int lcdcBit) {
        return (lcdc & lcdcBit) != 0;
    }

    void setLcdcBits(int bits, int value) {
        lcdc = (lcdc & ~bits) | (value & bits);
    }

    int objectHeight() {
        return has(TALL_OBJECTS) ? 16 : 8;
    }

    /** A CGB spends the time on objects even when it does not show them. */
    boolean fetchesObjects() {
        return cgb || has(OBJECTS_ON);
    }

    /** In CGB mode LCDC's bit 0 only takes away the background's priority. */
    boolean showsBackground() {
        return cgbMode || has(BACKGROUND_ON);
    }

    /** What, apart from the window's place, decides how a whole line looks. */
    long asNumber() {
        return lcdc | scx << 8 | scy << 16 | (cgbMode ? 1 << 24 : 0) | (priorityByX ? 1 << 25 : 0);
    }

    void transfer(StateStream state) {
        cgbMode = state.flag(cgbMode) && cgb;
        priorityByX = state.flag(priorityByX);
        lcdc = state.u8(lcdc);
        scy = state.u8(scy);
        scx = state.u8(scx);
        wy = state.u8(wy);
        wx = state.u8(wx);
    }
}
