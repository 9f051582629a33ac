package sixelboy.core.video;

import sixelboy.core.base.Revision;

/**
 * When the CPU sees each thing in a line change, on one chip at one speed.
 *
 * <p>A value N means "once N dots of the line are over". In single speed the CPU looks at multiples of 4, unless a speed
 * switch has moved it off that grid. The columns are: DMG; CGB-C in single and double speed; CGB-E in both.
 */
final class Timing {
    private static final Timing[] COLUMNS = {new Timing(0), new Timing(1), new Timing(2), new Timing(3), new Timing(4)};

    private final int column;

    // LY, and STAT's mode and LYC flag
    final int lyFrom;
    final int lyZeroFrom;
    final int mode1Until;
    final int mode1From;
    final int mode2From;
    final int mode3From;
    final int mode0Lag;
    final int matchUntil;
    final int matchFrom;
    final int match153From;
    final int match153Until;
    final int matchZeroFrom;

    // The interrupts' sources. "Lag" counts from the end of drawing.
    final int vblankFrom;
    final int source0Lag;
    final int source0Until;
    final int source0UntilLine144;
    final int source1From;
    final int source1Until;
    final int source2From;
    final int source2Until;
    final int source2FromLine0;
    final int source2FromLine144;
    final int source2UntilLine144;
    final int sourceLycFrom;
    final int sourceLycZeroFrom;
    final int hblankDmaLag;
    final int hblankDmaUntil;

    // Locks
    final int oamReadLock;
    final int oamWriteLock;
    final int oamReadLag;
    final int oamWriteLag;
    final int vramReadLock;
    final int vramWriteLock;
    final int vramLockFirstLine;
    final int oamLockFirstLine;
    final int vramLag;
    final int paletteLock;
    final int paletteLag;

    // The OAM scan's first object, and the span in which WY is compared with a line
    final int scanFrom;
    final int wyFrom;
    final int wyFromLine0;
    final int wyUntil;

    // How much later than its access a write counts, in dots
    final int scyDelay;
    final int scxDelay;
    final int wxDelay;
    final int wyDelay;
    final int windowEnableDelay;
    final int shadesDelay;

    // The same in half-dots: an odd value falls between two dots, so a source that is about to change has not yet
    final int lycDelay;
    final int enableLycDelay;
    final int enableDelay;
    final int disableDelay;
    final int wyPhase;
    final int disable12Delay;
    final int backgroundOnDelay;
    final int objectsOnDelay;
    final int tallObjectsDelay;
    final int windowOnDelay;
    final int mapsDelay;
    final int lowTilesDelay;
    final int windowOffDelay;
    final int scanTallDelay;
    final int scanShortDelay;
    final int wyLag;

    private Timing(int column) {
        this.column = column;
        lyFrom = pick(3, 3, 4, 3, 4);
        lyZeroFrom = pick(7, 7, 9, 9, 9);
        mode1Until = pick(4, 4, 5, 5, 5);
        mode1From = pick(6, 6, 6, 6, 6);
        mode2From = pick(5, 5, 5, 5, 5);
        mode3From = pick(85, 85, 85, 85, 85);
        mode0Lag = pick(0, 0, 1, 0, 1);
        matchUntil = pick(4, 4, 5, 5, 5);
        matchFrom = pick(6, 6, 6, 5, 5);
        match153From = pick(6, 6, 6, 5, 5);
        match153Until = pick(12, 12, 13, 13, 13);
        matchZeroFrom = pick(14, 14, 14, 13, 13);

        vblankFrom = pick(6, 6, 6, 6, 6);
        source0Lag = pick(1, 1, 1, 1, 1);
        source0Until = pick(5, 5, 5, 5, 5);
        source0UntilLine144 = pick(6, 6, 6, 6, 6);
        source1From = pick(6, 6, 6, 6, 6);
        source1Until = pick(6, 6, 6, 6, 6);
        source2From = pick(4, 4, 4, 4, 4);
        source2Until = pick(8, 8, 8, 8, 8);
        source2FromLine0 = pick(6, 6, 6, 6, 6);
        source2FromLine144 = pick(4, 4, 4, 4, 4);
        source2UntilLine144 = pick(6, 6, 6, 6, 6);
        sourceLycFrom = pick(6, 6, 6, 6, 6);
        sourceLycZeroFrom = pick(14, 14, 14, 14, 14);
        hblankDmaLag = pick(2, 2, 2, 2, 2);
        hblankDmaUntil = pick(5, 5, 5, 5, 5);

        oamReadLock = pick(4, 4, 5, 4, 4);
        oamWriteLock = pick(5, 4, 4, 4, 4);
        oamReadLag = pick(0, 0, 1, 1, 1);
        oamWriteLag = pick(0, 0, 1, 0, 1);
        vramReadLock = pick(84, 87, 86, 87, 86);
        vramWriteLock = pick(87, 87, 86, 87, 86);
        vramLockFirstLine = pick(87, 92, 87, 92, 87);
        oamLockFirstLine = pick(87, 87, 87, 87, 87);
        vramLag = pick(0, 0, 1, 0, 1);
        paletteLock = pick(88, 88, 87, 88, 87);
        paletteLag = pick(4, 4, 3, 4, 3);

        scanFrom = pick(7, 6, 6, 6, 6);
        wyFrom = pick(6, 6, 6, 6, 6);
        wyFromLine0 = pick(9, 10, 10, 10, 10);
        wyUntil = pick(3, 3, 3, 3, 3);

        scyDelay = pick(-1, 0, -1, 0, -1);
        scxDelay = pick(-1, 0, -1, 0, -1);
        wxDelay = pick(0, 1, 0, 1, 0);
        wyDelay = pick(1, 3, 2, 3, 2);
        windowEnableDelay = pick(1, 3, 2, 3, 2);
        shadesDelay = pick(-1, -1, 0, -2, 0);

        lycDelay = pick(2, 3, 2, 3, 2);
        enableLycDelay = pick(2, 4, 3, 4, 3);
        enableDelay = pick(2, 4, 2, 4, 2);
        disableDelay = pick(2, 5, 3, 5, 3);
        wyPhase = pick(2, 2, 2, 2, 2);
        disable12Delay = pick(2, 4, 3, 4, 3);
        backgroundOnDelay = pick(-1, 0, 0, 0, 0);
        objectsOnDelay = pick(-1, 0, -1, 0, -1);
        tallObjectsDelay = pick(-2, 1, 0, 1, 0);
        windowOnDelay = pick(-1, 1, 0, 1, 0);
        mapsDelay = pick(-1, 0, -1, 0, -1);
        lowTilesDelay = pick(-1, 0, -1, 0, -1);
        windowOffDelay = pick(-1, 0, -1, 0, -1);
        scanTallDelay = pick(0, -1, -1, -1, -1);
        scanShortDelay = pick(0, 0, -1, 0, -1);
        wyLag = pick(0, -1, -1, -1, -1);
    }

    static Timing of(Revision revision, boolean doubleSpeed) {
        int speed = doubleSpeed ? 1 : 0;
        return switch (revision) {
            case DMG -> COLUMNS[0];
            case CGB_C -> COLUMNS[1 + speed];
            case CGB_E -> COLUMNS[3 + speed];
        };
    }

    /** The bits of LCDC whose writes count this much later than their access. */
    int lcdcBitsDelayedBy(int delay, int value) {
        return (delay == backgroundOnDelay ? DrawRegisters.BACKGROUND_ON : 0)
                | (delay == objectsOnDelay ? DrawRegisters.OBJECTS_ON : 0)
                | (delay == tallObjectsDelay ? DrawRegisters.TALL_OBJECTS : 0)
                | (delay == mapsDelay ? DrawRegisters.BACKGROUND_MAP | DrawRegisters.WINDOW_MAP : 0)
                | (delay == lowTilesDelay ? DrawRegisters.LOW_TILES : 0)
                | (delay == ((value & DrawRegisters.WINDOW_ON) != 0 ? windowOnDelay : windowOffDelay)
                        ? DrawRegisters.WINDOW_ON
                        : 0);
    }

    private int pick(int... values) {
        return values[column];
    }
}
