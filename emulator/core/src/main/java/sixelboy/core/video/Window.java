package sixelboy.core.video;

import java.util.List;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** What the window carries from line to line. */
final class Window {
    /** The WX that matches at the last pixel. */
    static final int LAST_WX = 166;

    /** WX is the window's left column plus this. */
    static final int X_OFFSET = 7;

    /**
     * With WX at 166, a DMG's comparator fires at the line's last pixel, when the fetcher has no time left to switch to
     * the window. The match is not cleared, so it spills into the next line. If the window was enabled to take it
     * (STARTED), that line begins inside the window; if not (MATCHED), enabling it before then still does.
     */
    private enum Spill {
        NONE,
        MATCHED,
        STARTED
    }

    private static final List<Spill> SPILL_CODES = List.of(Spill.NONE, Spill.MATCHED, Spill.STARTED);

    private final Beam beam;
    private final DrawRegisters registers;

    /** When WY matched in this frame, or when it will if the registers stay as they are. */
    private long reachedAt = Time.NEVER;

    /** The row being drawn. It advances each time that the window starts, not with LY. */
    int row;

    private Spill spill = Spill.NONE;

    Window(Beam beam, DrawRegisters registers) {
        this.beam = beam;
        this.registers = registers;
    }

    void switchOn() {
        spill = Spill.NONE;
        beginFrame();
    }

    void beginFrame() {
        row = 0xFF;
        reachedAt = Time.NEVER;
        compareFrom(beam.lineStart);
    }

    /** WY or the enable bit has a new value, which the comparator sees from this time on. */
    void compareFrom(long time) {
        long tick = beam.nextTick(time);
        if (reachedAt < tick) {
            return;
        }
        int wy = registers.wy;
        long match = Math.max(tick, beam.timeOf(wy, wy == 0 ? beam.timing.wyFromLine0 : Beam.NEW_LINE_TICK));
        boolean matches = registers.has(DrawRegisters.WINDOW_ON)
                && wy < FrameBuffer.HEIGHT
                && match < beam.timeOf(wy + 1, Beam.NEW_LINE_TICK);
        reachedAt = matches ? match : Time.NEVER;
    }

    void gainDot() {
        reachedAt -= reachedAt == Time.NEVER ? 0 : Time.DOT;
    }

    boolean isReached(int dot) {
        return reachedAt <= beam.timeOf(dot + beam.timing.wyLead);
    }

    /** For how many whole lines, from this one on, WY stays as reached or unreached as it is in this. */
    int linesBeforeChange() {
        return isReached(Beam.LINE_DOTS) || reachedAt == Time.NEVER
                ? Beam.LINES
                : Math.max(1, (int) (reachedAt - beam.timeOf(Beam.NEW_LINE_TICK)) / Beam.LINE_TIME);
    }

    /** Enabling the window after a DMG's last-pixel match starts it anew (gambatte window/on_screen/wxA6_*). */
    void enableChanged(long time) {
        compareFrom(time);
        if (spill != Spill.NONE) {
            spill = Spill.MATCHED;
            startSpill();
        }
    }

    /** A DMG has matched at the last pixel. */
    void matchLast(boolean inWindow) {
        spill = inWindow ? Spill.STARTED : Spill.MATCHED;
        startSpill();
    }

    private void startSpill() {
        if (spill == Spill.MATCHED && registers.has(DrawRegisters.WINDOW_ON)) {
            spill = Spill.STARTED;
            advanceRows(1);
        }
    }

    boolean hasSpill() {
        return spill != Spill.NONE;
    }

    /** Whether this line begins inside the window. */
    boolean takeSpill() {
        boolean started = spill == Spill.STARTED;
        spill = Spill.NONE;
        return started;
    }

    void advanceRows(int count) {
        row = (row + count) & 0xFF;
    }

    void transfer(StateStream state) {
        reachedAt = state.time(reachedAt);
        row = state.u8(row);
        spill = state.oneOf(spill, SPILL_CODES);
    }
}
