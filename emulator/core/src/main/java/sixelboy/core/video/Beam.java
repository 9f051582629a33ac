package sixelboy.core.video;

import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** Where the PPU is. LY, the mode, the locks and the interrupt sources all follow from this and the time. */
final class Beam {
    static final int LINE_DOTS = 456;
    static final int LINE_TIME = LINE_DOTS * Time.DOT;
    static final int LINES = 154;
    static final int LAST_LINE = LINES - 1;
    static final int FRAME_TIME = LINES * LINE_TIME;

    /** Drawing starts in this dot, with 8 pixels that are never shown. */
    static final int DRAW_FROM = 89;

    /** A line with no fine scroll, window or object is drawn when this many dots are over. */
    static final int SHORTEST_DRAWN_AT = DRAW_FROM + 8 + FrameBuffer.WIDTH;

    /** Later than every dot. */
    static final int UNKNOWN = 2 * LINE_DOTS;

    /** The first tick of the PPU's slow clock that sees a new line. VBlank begins and ends here, and LY is compared. */
    static final int NEW_LINE_TICK = 6;

    /** The dots between two such ticks. */
    static final int TICK = 4;

    private static final int FIRST_LINE_DELAY = 2;

    Timing timing;
    boolean on;

    /** The line after the LCD is switched on has no OAM scan, and draws a little later. */
    boolean firstLine;

    int line;
    long lineStart;

    /** When drawing is over, in dots. */
    int drawnAt = UNKNOWN;

    /** When drawing would be over if nothing held up the last pixel. The mode 0 interrupt goes by this. */
    int nearlyDrawnAt = UNKNOWN;

    /** Neither of the two above will turn out to be earlier than this. */
    int drawnAtLeast;

    Beam(Timing timing) {
        this.timing = timing;
    }

    /** How many dots of this line are over. */
    int dot(long time) {
        return (int) (time - lineStart) >> 1;
    }

    long timeOf(int dot) {
        return lineStart + (long) dot * Time.DOT;
    }

    /** The time of a dot of any line in this frame. */
    long timeOf(int line, int dot) {
        return timeOf((line - this.line) * LINE_DOTS + dot);
    }

    /** The first tick from this time on. The comparators for LYC and WY see a write only then. */
    long nextTick(long time) {
        return time + ((timeOf(NEW_LINE_TICK) - time) & (TICK * Time.DOT - 1));
    }

    /** The first time after this one that the beam reaches a place. */
    long next(int line, int dot, long after) {
        long time = timeOf(line, dot);
        return time > after ? time : time + FRAME_TIME;
    }

    /** No later than the next time that a line has been drawn for {@code lag} dots. */
    long nextHblank(int knownAt, int lag, long after) {
        if (isVisible()) {
            long time = timeOf((knownAt == UNKNOWN ? drawnAtLeast : knownAt) + lag);
            if (time > after) {
                return time;
            }
        }
        return timeOf(line < FrameBuffer.HEIGHT - 1 ? line + 1 : LINES, SHORTEST_DRAWN_AT + lag);
    }

    boolean isVisible() {
        return line < FrameBuffer.HEIGHT;
    }

    int drawDelay() {
        return firstLine ? FIRST_LINE_DELAY : 0;
    }

    void beginLine(int line, long start) {
        this.line = line;
        lineStart = start;
        firstLine = false;
        forgetEnd(SHORTEST_DRAWN_AT);
    }

    /** Only among lines that are over before anything looks at them. */
    void skipTo(int other) {
        lineStart += (long) (other - line) * LINE_TIME;
        line = other;
    }

    void forgetEnd(int atLeast) {
        drawnAt = UNKNOWN;
        nearlyDrawnAt = UNKNOWN;
        drawnAtLeast = atLeast;
    }

    void transfer(StateStream state, long now) {
        on = state.flag(on);
        firstLine = state.flag(firstLine);
        line = state.inRange(line, 0, LAST_LINE);
        lineStart = now - state.inRange(on ? (int) (now - lineStart) : 0, 0, LINE_TIME - 1);
        drawnAt = state.inRange(drawnAt, 0, UNKNOWN);
        nearlyDrawnAt = state.inRange(nearlyDrawnAt, 0, UNKNOWN);
        if (state.isLoading()) {
            drawnAtLeast = Math.max(SHORTEST_DRAWN_AT, dot(now) + 1);
        }
    }
}
