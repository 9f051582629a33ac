package sixelboy.core.video;

import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** What the window carries from line to line. */
final class Window {
    /** The WX that matches at the last pixel. */
    static final int LAST_WX = 166;

    private final Beam beam;
    private final DrawRegisters registers;

    /** When WY matched in this frame, or when it will if the registers stay as they are. */
    private long reachedAt = Time.NEVER;

    /** The row being drawn. It advances each time that the window starts, not with LY. */
    int row;

    /** A DMG that matches at the last pixel is too late for that line, and begins the next inside the window. */
    boolean spillsOver;

    Window(Beam beam, DrawRegisters registers) {
        this.beam = beam;
        this.registers = registers;
    }

    void beginFrame() {
        row = 0xFF;
        reachedAt = Time.NEVER;
        compareFrom(beam.lineStart);
    }

    /** WY or the enable bit has a new value, which the comparator sees from this time on. */
    void compareFrom(long time) {
        if (reachedAt < time) {
            return;
        }
        int wy = registers.wy;
        Timing timing = beam.timing;
        long match = Math.max(time, beam.timeOf(wy, wy == 0 ? timing.wyFromLine0 : timing.wyFrom));
        boolean matches = registers.has(DrawRegisters.WINDOW_ON)
                && wy < Picture.HEIGHT
                && match < beam.timeOf(wy + 1, timing.wyUntil);
        reachedAt = matches ? match : Time.NEVER;
    }

    boolean isReached(int dot) {
        return reachedAt <= beam.timeOf(dot);
    }

    void advanceRow() {
        row = (row + 1) & 0xFF;
    }

    void transfer(StateStream state) {
        reachedAt = state.time(reachedAt);
        row = state.u8(row);
        spillsOver = state.flag(spillsOver);
    }
}
