package sixelboy.core.video;

import sixelboy.core.base.Chipset;

/**
 * The moments in a line that differ between chips and speeds.
 *
 * <p>A value N means "once N dots of the line are over"; a lag counts from the end of drawing. In single speed the CPU
 * looks at multiples of 4, unless a speed switch has moved it off that grid. Gambatte's lcd_offset and lcdoffset ROMs do
 * that, and so fix the CGB-C's values to a dot; the others' are known to an M-cycle.
 */
final class Timing extends ChipColumn {
    static final int EARLIEST_LCDC_DELAY = -2;
    static final int LATEST_LCDC_DELAY = 1;

    // LY, and STAT's mode and LYC flag. "153" and "Zero" are the two values that LY has in the last line.
    final int lyFrom = pick(3, 3, 4, 4, 4);
    final int lyZeroFrom = pick(8, 8, 9, 9, 9);
    final int mode1Until = pick(4, 4, 5, 5, 5);
    final int mode0Lag = pick(0, 0, 1, 0, 1);
    final int matchUntil = pick(4, 4, 5, 5, 5);
    final int matchFrom = pick(6, 6, 6, 5, 5);
    final int match153Until = pick(12, 12, 13, 13, 13);
    final int matchZeroFrom = pick(14, 14, 14, 13, 13);

    // Locks
    final int oamReadLock = pick(4, 4, 5, 4, 4);
    final int oamWriteLock = pick(5, 4, 4, 4, 4);
    final int oamReadLag = pick(0, 0, 1, 1, 1);
    final int vramReadLock = pick(84, 87, 86, 87, 86);
    final int vramWriteLock = pick(87, 87, 86, 87, 86);
    final int vramLockFirstLine = pick(87, 92, 87, 92, 87);
    final int paletteLock = pick(88, 88, 87, 88, 87);
    final int paletteLag = pick(4, 4, 3, 4, 3);

    // The OAM scan's first object, line 0's first comparison with WY, and how much sooner drawing sees a WY match
    final int scanFrom = pick(7, 6, 6, 6, 6);
    final int wyFromLine0 = pick(9, 10, 10, 10, 10);
    final int wyLead = pick(0, 1, 1, 1, 1);

    // How many dots after its access a write reaches drawing. "Fetch" is SCX, SCY and LCDC's other bits.
    final int fetchDelay = pick(-1, 0, -1, 0, -1);
    final int shadesDelay = pick(-1, -1, 0, -2, 0);
    final int wxDelay = pick(0, 1, 0, 1, 0);
    private final int backgroundOnDelay = pick(-1, 0, 0, 0, 0);
    private final int tallObjectsDelay = pick(-2, 1, 0, 1, 0);
    private final int windowOnDelay = pick(-1, 1, 0, 1, 0);

    // The same for the OAM scan, and for the two comparators
    final int scanTallDelay = pick(0, -1, -1, -1, -1);
    final int scanShortDelay = pick(0, 0, -1, 0, -1);
    final int wyDelay = pick(1, 3, 2, 3, 2);
    final int lycDelay = pick(2, 3, 2, 3, 2);

    // The same for STAT's enables, in half-dots: an odd value falls between two dots.
    final int enableModeDelay = pick(2, 4, 2, 4, 2);
    final int enableLycDelay = pick(2, 4, 3, 4, 3);
    final int disableMode1And2Delay = pick(2, 4, 3, 4, 3);
    final int disableDelay = pick(2, 5, 3, 5, 3);

    Timing(Chipset chipset, boolean doubleSpeed) {
        super(chipset, doubleSpeed);
    }

    /** The bits of LCDC that take this value with this delay. */
    int lcdcBitsDelayedBy(int delay, int value) {
        int windowOn = value & DrawRegisters.WINDOW_ON;
        int others = ~(DrawRegisters.BACKGROUND_ON | DrawRegisters.TALL_OBJECTS | windowOn);
        return (delay == backgroundOnDelay ? DrawRegisters.BACKGROUND_ON : 0)
                | (delay == tallObjectsDelay ? DrawRegisters.TALL_OBJECTS : 0)
                | (delay == windowOnDelay ? windowOn : 0)
                | (delay == fetchDelay ? others : 0);
    }
}
