package sixelboy.core.video;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.Time;

/** What the CPU sees of the beam: LY, the mode, and which memories are locked. */
final class LcdStatus {
    /** The dots from the end of drawing to the request for HBlank DMA. */
    static final int HBLANK_DMA_LAG = 2;

    private static final int NO_LINE = -1;

    /** No timing table has a change at the start of a line later than this. */
    private static final int LINE_SETTLED = 16;

    private static final int MODE_2_FROM = 5;
    private static final int SCAN_END = 81;
    private static final int MODE_3_FROM = 85;

    private final Beam beam;
    private final boolean cgb;

    LcdStatus(Beam beam, Chipset chipset) {
        this.beam = beam;
        this.cgb = chipset.isCgb();
    }

    int ly(long now) {
        int line = beam.line;
        int dot = beam.dot(now);
        Timing timing = beam.timing;
        if (!beam.on || line == 0 || (line == Beam.LAST_LINE && dot >= timing.lyZeroFrom)) {
            return 0;
        }
        if (dot >= timing.lyFrom) {
            return line;
        }
        // Read as it counts, LY's bits fall sooner than they rise (gambatte lcd_offset).
        return dot == timing.lyFrom - 1 ? line & (line - 1) : line - 1;
    }

    long lySteadyUntil(long now) {
        int dot = beam.dot(now);
        int changeFrom = beam.timing.lyFrom - 1;
        if (dot < changeFrom) {
            return beam.timeOf(changeFrom);
        }
        boolean changing = dot == changeFrom || (beam.line == Beam.LAST_LINE && dot < LINE_SETTLED);
        return changing ? now : beam.timeOf(Beam.LINE_DOTS + changeFrom);
    }

    int mode(long now) {
        if (!beam.on) {
            return 0;
        }
        int dot = beam.dot(now);
        Timing timing = beam.timing;
        if (!beam.isVisible()) {
            return beam.line == FrameBuffer.HEIGHT && dot < Beam.NEW_LINE_TICK ? 0 : 1;
        }
        if (dot >= MODE_3_FROM + beam.drawDelay()) {
            return dot < beam.drawnAt + timing.mode0Lag ? 3 : 0;
        }
        if (beam.firstLine) {
            return 0;
        }
        if (dot >= MODE_2_FROM) {
            return 2;
        }
        return beam.line == 0 && dot < timing.mode1Until ? 1 : 0;
    }

    /** Holds for the mode and the LYC flag. */
    long statSteadyUntil(long now) {
        int dot = beam.dot(now);
        if (dot < LINE_SETTLED) {
            return now;
        }
        if (!beam.isVisible() || dot >= beam.drawnAt + beam.timing.mode0Lag) {
            return beam.timeOf(Beam.LINE_DOTS);
        }
        int mode3From = MODE_3_FROM + beam.drawDelay();
        return beam.timeOf(dot < mode3From ? mode3From : beam.drawnAtLeast);
    }

    /** The line that STAT's flag compares with LYC; {@link #NO_LINE} while the comparator settles. */
    int flagLine(long now) {
        int dot = beam.dot(now);
        Timing timing = beam.timing;
        if (beam.line == 0) {
            return 0;
        }
        if (dot < timing.matchUntil) {
            return beam.line - 1;
        }
        if (beam.line != Beam.LAST_LINE) {
            return dot >= timing.matchFrom ? beam.line : NO_LINE;
        }
        if (dot >= timing.matchZeroFrom) {
            return 0;
        }
        return dot >= timing.matchFrom && dot < timing.match153Until ? beam.line : NO_LINE;
    }

    boolean isVramLocked(long now, boolean writing) {
        Timing timing = beam.timing;
        int from = beam.firstLine ? timing.vramLockFirstLine : writing ? timing.vramWriteLock : timing.vramReadLock;
        return isBetween(now, from, timing.mode0Lag);
    }

    /** Writes to video RAM get through from now until at least this time. */
    long vramFreeUntil(long now) {
        if (!beam.on) {
            return Time.NEVER;
        }
        int lock = Math.min(beam.timing.vramWriteLock, beam.timing.vramLockFirstLine);
        return isBetween(now, lock, beam.timing.mode0Lag)
                ? now
                : beam.timeOf(beam.dot(now) < lock ? lock : Beam.LINE_DOTS + lock);
    }

    boolean isOamLocked(long now, boolean writing) {
        Timing timing = beam.timing;
        int dot = beam.dot(now);
        // The DMG's scan lets go of OAM just before drawing takes it (mooneye lcdon_write_timing).
        if (writing && !cgb && dot >= SCAN_END && dot < MODE_3_FROM) {
            return false;
        }
        int from = beam.firstLine ? MODE_3_FROM + beam.drawDelay() : writing ? timing.oamWriteLock : timing.oamReadLock;
        return isBetween(now, from, writing ? timing.mode0Lag : timing.oamReadLag);
    }

    boolean arePalettesLocked(long now) {
        return isBetween(now, beam.timing.paletteLock + beam.drawDelay(), beam.timing.paletteLag);
    }

    /** Whether an HBlank DMA that is started now gets a block at once. */
    boolean isInHblank(long now) {
        int dot = beam.dot(now);
        if (beam.firstLine && dot < MODE_3_FROM + beam.drawDelay()) {
            return true; // The mode is 0 in place of a scan, and that is all that the DMA goes by.
        }
        if (dot < MODE_2_FROM) {
            return beam.line > 0 && beam.line <= FrameBuffer.HEIGHT;
        }
        return beam.isVisible() && dot >= beam.drawnAt + HBLANK_DMA_LAG;
    }

    /** The row of 8 bytes that the OAM scan is reading, or has just passed the last of; else -1. */
    int scannedRow(long now) {
        int dot = beam.dot(now);
        boolean scanning = beam.on && beam.isVisible() && !beam.firstLine && dot >= 4 && dot < MODE_3_FROM;
        return scanning ? (dot - 4) / 4 : -1;
    }

    private boolean isBetween(long now, int from, int lag) {
        int dot = beam.dot(now);
        return dot >= from && dot < beam.drawnAt + lag && beam.on && beam.isVisible();
    }
}
