package sixelboy.core.video;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * STAT's enables and LYC. The interrupt is the rise of one line that ORs four sources, so a source that is already high
 * hides the next. The line's level is a function of time, which serves both to predict a rise and to confirm it.
 */
final class StatInterrupt {
    private static final int MODE_0 = 0x08;
    private static final int MODE_1 = 0x10;
    private static final int MODE_2 = 0x20;
    private static final int LYC = 0x40;
    private static final int ALL = MODE_0 | MODE_1 | MODE_2 | LYC;

    // Mode 2's source is a pulse at the start of lines 0 to 144, which mode 1's cuts short; mode 0's overlaps it.
    private static final int MODE_2_FROM = 4;
    private static final int MODE_2_UNTIL = 8;
    private static final int MODE_0_UNTIL = 5;
    private static final int MODE_0_LAG = 1;

    /** Where LY = 0 is first compared, in the last line. */
    private static final int LINE_ZERO_FROM = 14;

    /** Every write has taken full effect within this many half-dots. */
    private static final int SETTLING = 16;

    private final Beam beam;
    private final LcdStatus status;
    private final boolean cgb;
    private int enables;
    private int oldEnables;
    private long enablesWritten;
    private int lyc;
    private int oldLyc;

    /** When the comparator first sees {@link #lyc}. */
    private long lycCompared;

    /** The comparator stops with the LCD, and keeps its result. */
    private boolean matchWhileOff;

    StatInterrupt(Beam beam, LcdStatus status, Chipset chipset) {
        this.beam = beam;
        this.status = status;
        this.cgb = chipset.isCgb();
    }

    void powerOn(long now) {
        enables = oldEnables = lyc = oldLyc = 0;
        enablesWritten = now - SETTLING;
        lycCompared = now - 1;
        matchWhileOff = false;
    }

    int read(long now) {
        boolean match = beam.on ? status.flagLine(now) == lyc : matchWhileOff;
        return 0x80 | enables | (match ? 0x04 : 0) | status.mode(now);
    }

    void write(int value, long now) {
        oldEnables = enables;
        enables = value & ALL;
        enablesWritten = now;
    }

    int lyc() {
        return lyc;
    }

    void writeLyc(int value, long now) {
        oldLyc = lyc;
        lyc = value;
        lycCompared = beam.on ? beam.nextTick(now + (long) beam.timing.lycDelay * Time.DOT) : now;
    }

    void beforeLcdOff(long now) {
        matchWhileOff = status.flagLine(now) == lyc;
    }

    boolean isHigh(long time) {
        return (sourcesAt(time) & enablesAt(time)) != 0;
    }

    /**
     * The interrupt comes when the line is high and was low just before. At the start of a line the LYC comparator lets
     * go a moment before the mode sources rise, so the line dips between them. A match that ends at this time therefore
     * does not count as having held it high (gambatte m1/lycint143_m1irq).
     */
    boolean risesAt(long time) {
        int sources = sourcesAt(time);
        return (sources & enablesAt(time)) != 0 && (sourcesAt(time - 1) & (sources | ~LYC) & enablesAt(time - 1)) == 0;
    }

    /** No later than the next rise after this time. */
    long nextRise(long after) {
        if (after < enablesWritten + beam.timing.enableLycDelay) {
            return after + 1;
        }
        if (!beam.on || enables == 0) {
            return Time.NEVER;
        }
        long next = Time.NEVER;
        if ((enables & MODE_0) != 0) {
            next = beam.nextHblank(beam.nearlyDrawnAt, MODE_0_LAG, after);
        }
        if ((enables & MODE_1) != 0) {
            next = Math.min(next, beam.next(FrameBuffer.HEIGHT, Beam.NEW_LINE_TICK, after));
        }
        if ((enables & MODE_2) != 0) {
            int line = beam.dot(after) < mode2From(beam.line) ? beam.line : beam.line + 1;
            line = line > FrameBuffer.HEIGHT ? 0 : line;
            next = Math.min(next, beam.next(line, mode2From(line), after));
        }
        return (enables & LYC) != 0 ? Math.min(next, nextMatch(after)) : next;
    }

    private long nextMatch(long after) {
        if (after < lycCompared) {
            return beam.nextTick(after + 1);
        }
        if (lyc == 0) {
            return beam.next(Beam.LAST_LINE, LINE_ZERO_FROM, after);
        }
        return lyc < Beam.LINES ? beam.next(lyc, Beam.NEW_LINE_TICK, after) : Time.NEVER;
    }

    /** No bit is cleared before another is set, so swapping one source for another leaves no gap. */
    private int enablesAt(long time) {
        long since = time - enablesWritten;
        Timing timing = beam.timing;
        if (since >= timing.disableDelay) {
            return enables;
        }
        if (!cgb && since > 0) {
            return ALL; // For a moment a DMG has every source enabled (gbmicrotest stat_write_glitch_*).
        }
        int set = (since >= timing.enableModeDelay ? ALL & ~LYC : 0) | (since >= timing.enableLycDelay ? LYC : 0);
        int cleared = since >= timing.disableMode1And2Delay ? MODE_1 | MODE_2 : 0;
        return (oldEnables & (enables | ~cleared)) | (enables & set);
    }

    private int sourcesAt(long time) {
        if (!beam.on) {
            return matchWhileOff ? LYC : 0;
        }
        int dot = Math.max(0, beam.dot(time));
        return modeSources(dot) | (comparedLine(dot) == (time >= lycCompared ? lyc : oldLyc) ? LYC : 0);
    }

    private int modeSources(int dot) {
        int line = beam.line;
        if (line > FrameBuffer.HEIGHT || (line == FrameBuffer.HEIGHT && dot >= Beam.NEW_LINE_TICK)) {
            return MODE_1;
        }
        if (dot >= MODE_2_UNTIL || beam.firstLine) {
            return dot >= beam.nearlyDrawnAt + MODE_0_LAG ? MODE_0 : 0;
        }
        if (line == 0) {
            return dot < Beam.NEW_LINE_TICK ? MODE_1 : MODE_2;
        }
        return (dot < MODE_0_UNTIL || line == FrameBuffer.HEIGHT ? MODE_0 : 0) | (dot >= MODE_2_FROM ? MODE_2 : 0);
    }

    private static int mode2From(int line) {
        return line == 0 ? Beam.NEW_LINE_TICK : MODE_2_FROM;
    }

    private int comparedLine(int dot) {
        int line = beam.line;
        if (line == 0 || (line == Beam.LAST_LINE && dot >= LINE_ZERO_FROM)) {
            return 0;
        }
        return dot >= Beam.NEW_LINE_TICK ? line : line - 1;
    }

    void transfer(StateStream state, long now) {
        enables = state.u8(enables) & ALL;
        oldEnables = state.u8(oldEnables) & ALL;
        enablesWritten = now - state.inRange((int) Math.min(now - enablesWritten, SETTLING), 0, SETTLING);
        lyc = state.u8(lyc);
        oldLyc = state.u8(oldLyc);
        lycCompared = now + state.inRange((int) Math.max(lycCompared - now, -1), -1, SETTLING);
        matchWhileOff = state.flag(matchWhileOff);
    }
}
