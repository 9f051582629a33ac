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
    final int source2UntilLine0;
    final int source2FromLine144;
    final int source2UntilLine144;
    final int sourceLycUntil;
    final int sourceLycFrom;
    final int sourceLyc153From;
    final int sourceLyc153Until;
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
    final int lcdcDelay;
    final int scyDelay;
    final int scxDelay;
    final int wxDelay;
    final int wyDelay;
    final int windowEnableDelay;
    final int objectSizeDelay;
    final int shadesDelay;

    // The same in half-dots: an odd value falls between two dots, so a source that is about to change has not yet
    final int lycDelay;
    final int enable0Delay;
    final int enable1Delay;
    final int enable2Delay;
    final int enableLycDelay;

    private Timing(int column) {
        this.column = column;
        lyFrom = pick(3, 3, 4, 3, 4);
        lyZeroFrom = pick(7, 7, 9, 9, 9);
        mode1Until = pick(4, 5, 5, 5, 5);
        mode1From = pick(6, 6, 6, 6, 6);
        mode2From = pick(5, 5, 5, 5, 5);
        mode3From = pick(85, 85, 85, 85, 85);
        mode0Lag = pick(0, 0, 1, 0, 1);
        matchUntil = pick(4, 4, 5, 5, 5);
        matchFrom = pick(5, 5, 5, 5, 5);
        match153From = pick(6, 6, 6, 5, 5);
        match153Until = pick(12, 12, 13, 13, 13);
        matchZeroFrom = pick(13, 13, 13, 13, 13);

        vblankFrom = pick(6, 6, 6, 6, 6);
        source0Lag = pick(1, 1, 1, 1, 1);
        source0Until = pick(4, 4, 4, 4, 4);
        source0UntilLine144 = pick(6, 6, 6, 6, 6);
        source1From = pick(6, 6, 6, 6, 6);
        source1Until = pick(5, 5, 5, 5, 5);
        source2From = pick(4, 4, 4, 4, 4);
        source2Until = pick(5, 5, 5, 5, 5);
        source2FromLine0 = pick(5, 5, 5, 5, 5);
        source2UntilLine0 = pick(6, 6, 6, 6, 6);
        source2FromLine144 = pick(4, 4, 4, 4, 4);
        source2UntilLine144 = pick(6, 6, 6, 6, 6);
        sourceLycUntil = pick(5, 5, 5, 5, 5);
        sourceLycFrom = pick(5, 5, 5, 5, 5);
        sourceLyc153From = pick(6, 6, 6, 5, 5);
        sourceLyc153Until = pick(13, 13, 13, 13, 13);
        sourceLycZeroFrom = pick(13, 13, 13, 13, 13);
        hblankDmaLag = pick(3, 3, 3, 3, 3);
        hblankDmaUntil = pick(4, 4, 4, 4, 4);

        oamReadLock = pick(4, 4, 5, 4, 4);
        oamWriteLock = pick(5, 4, 4, 4, 4);
        oamReadLag = pick(0, 0, 1, 1, 1);
        oamWriteLag = pick(0, 0, 1, 0, 1);
        vramReadLock = pick(81, 85, 85, 85, 85);
        vramWriteLock = pick(85, 85, 85, 85, 85);
        vramLockFirstLine = pick(87, 92, 87, 92, 87);
        oamLockFirstLine = pick(87, 87, 87, 87, 87);
        vramLag = pick(0, 0, 1, 0, 1);
        paletteLock = pick(88, 88, 87, 88, 87);
        paletteLag = pick(5, 5, 3, 5, 3);

        scanFrom = pick(7, 5, 5, 5, 5);
        wyFrom = pick(5, 5, 5, 5, 5);
        wyFromLine0 = pick(8, 8, 8, 8, 8);
        wyUntil = pick(3, 3, 3, 3, 3);

        lcdcDelay = pick(-1, 0, -1, 0, -1);
        scyDelay = pick(-1, 0, 0, 0, 0);
        scxDelay = pick(-2, 0, -1, 0, -1);
        wxDelay = pick(0, 1, 0, 1, 0);
        wyDelay = pick(1, 3, 3, 3, 3);
        windowEnableDelay = pick(1, 3, 3, 3, 3);
        objectSizeDelay = pick(0, 0, 0, 0, 0);
        shadesDelay = pick(-1, -1, 0, -2, 0);

        lycDelay = pick(1, 3, 1, 3, 1);
        enable0Delay = pick(3, 1, 1, 1, 1);
        enable1Delay = pick(3, 1, 1, 1, 1);
        enable2Delay = pick(3, 1, 1, 1, 1);
        enableLycDelay = pick(3, 3, 1, 3, 1);
    }

    static Timing of(Revision revision, boolean doubleSpeed) {
        int speed = doubleSpeed ? 1 : 0;
        return switch (revision) {
            case DMG -> COLUMNS[0];
            case CGB_C -> COLUMNS[1 + speed];
            case CGB_E -> COLUMNS[3 + speed];
        };
    }

    private int pick(int... values) {
        return values[column];
    }
}
