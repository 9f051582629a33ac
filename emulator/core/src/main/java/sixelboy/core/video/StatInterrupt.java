package sixelboy.core.video;

import sixelboy.core.base.Revision;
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
    private long lycCompared;

    /** The comparator stops with the LCD, and keeps its result. */
    private boolean matchWhileOff;

    StatInterrupt(Beam beam, LcdStatus status, Revision revision) {
        this.beam = beam;
        this.status = status;
        this.cgb = revision.isCgb();
    }

    /** Sets both registers with no interrupt. */
    void load(int stat, int lyc, long now) {
        enables = stat & ALL;
        this.lyc = lyc;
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
        lycCompared = beam.on ? beam.nextTick(now + (long) beam.timing.lycDelay * Time.DOT, 2) : now;
    }

    void beforeLcdOff(long now) {
        matchWhileOff = status.flagLine(now) == lyc;
    }

    /** A match that ends does so a little too soon to hide another source (gambatte m1/lycint143_m1irq). */
    boolean risesAt(long time) {
        int sources = sourcesAt(time);
        return (sources & enablesAt(time)) != 0 && (sourcesAt(time - 1) & (sources | ~LYC) & enablesAt(time - 1)) == 0;
    }

    boolean isHigh(long time) {
        return (sourcesAt(time) & enablesAt(time)) != 0;
    }

    private int sourcesAt(long time) {
        if (!beam.on) {
            return matchWhileOff ? LYC : 0;
        }
        int dot = Math.max(0, beam.dot(time));
        return modeSources(dot) | (comparedLine(dot) == lycAt(time) ? LYC : 0);
    }

    /** No later than the next rise after this time. */
    long nextRise(long after) {
        long next =
                Math.min(nextWriteEffect(after), beam.on && enables != 0 ? nextSourceRise(enables, after) : Time.NEVER);
        return next;
    }

    private long nextWriteEffect(long after) {
        if (after < enablesWritten + Math.max(beam.timing.enableDelay, beam.timing.enableLycDelay)) {
            return after + 1;
        }
        return after < lycCompared && (enables & LYC) != 0 ? beam.nextTick(after + 1, 2) : Time.NEVER;
    }

    private long nextSourceRise(int enabled, long after) {
        Timing timing = beam.timing;
        long next = Time.NEVER;
        if ((enabled & MODE_0) != 0) {
            next = beam.nextHblank(beam.nearlyDrawnAt, timing.source0Lag, after);
        }
        if ((enabled & MODE_1) != 0) {
            next = Math.min(next, beam.next(Picture.HEIGHT, timing.source1From, after));
        }
        if ((enabled & MODE_2) != 0) {
            int line = beam.dot(after) < mode2From(beam.line) ? beam.line : beam.line + 1;
            line = line > Picture.HEIGHT ? 0 : line;
            next = Math.min(next, beam.next(line, mode2From(line), after));
        }
        if ((enabled & LYC) != 0 && lyc < Beam.LINES) {
            int line = lyc == 0 ? Beam.LAST_LINE : lyc;
            next = Math.min(next, beam.next(line, lyc == 0 ? timing.sourceLycZeroFrom : timing.sourceLycFrom, after));
        }
        return next;
    }

    /** Bits are set a little sooner than they are cleared, so swapping one source for another leaves no gap. */
    private int enablesAt(long time) {
        long since = time - enablesWritten;
        Timing timing = beam.timing;
        if (since >= timing.disableDelay) {
            return enables;
        }
        if (!cgb && since > 0) {
            return ALL; // For a moment a DMG has every source enabled (gbmicrotest stat_write_glitch_*).
        }
        int set = (since >= timing.enableDelay ? ALL & ~LYC : 0) | (since >= timing.enableLycDelay ? LYC : 0);
        int cleared = since >= timing.disable12Delay ? MODE_1 | MODE_2 : 0;
        return (oldEnables & (enables | ~cleared)) | (enables & set);
    }

    private int lycAt(long time) {
        return time >= lycCompared ? lyc : oldLyc;
    }

    private int modeSources(int dot) {
        Timing timing = beam.timing;
        int line = beam.line;
        if (line > Picture.HEIGHT) {
            return MODE_1;
        }
        int sources = dot >= beam.nearlyDrawnAt + timing.source0Lag ? MODE_0 : 0;
        if (beam.firstLine) {
            return sources;
        }
        int mode2Until;
        if (line == 0) {
            sources |= dot < timing.source1Until ? MODE_1 : 0;
            mode2Until = timing.source2Until;
        } else if (line == Picture.HEIGHT) {
            sources = (dot < timing.source0UntilLine144 ? MODE_0 : 0) | (dot >= timing.source1From ? MODE_1 : 0);
            mode2Until = timing.source2UntilLine144;
        } else {
            sources |= dot < timing.source0Until ? MODE_0 : 0;
            mode2Until = timing.source2Until;
        }
        return sources | (dot >= mode2From(line) && dot < mode2Until ? MODE_2 : 0);
    }

    private int mode2From(int line) {
        Timing timing = beam.timing;
        return line == 0
                ? timing.source2FromLine0
                : line == Picture.HEIGHT ? timing.source2FromLine144 : timing.source2From;
    }

    private int comparedLine(int dot) {
        Timing timing = beam.timing;
        int line = beam.line;
        if (line == 0 || (line == Beam.LAST_LINE && dot >= timing.sourceLycZeroFrom)) {
            return 0;
        }
        return dot >= timing.sourceLycFrom ? line : line - 1;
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
