package sixelboy.core.audio;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.Divider;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The sound unit's clocks: fast ones divided down from power-on, and a count of the falls of one bit of DIV. */
final class FrameSequencer {
    /** The period of the 2 MHz clock. */
    static final long TICK = 2 * Time.DOT;

    /** The period of the 1 MHz clock. */
    static final long MICROSECOND = 2 * TICK;

    /** From one edge of DIV's bit to the next. Double speed uses a higher bit, so this holds in both speeds. */
    private static final int HALF_STEP = Time.SECOND / 1024;

    private final Chipset chipset;
    private final Divider divider;
    private long phaseOrigin;
    private long nextEdge = Time.NEVER;
    private boolean bitHigh;
    private int step;
    private boolean doubleSpeed;

    /** Speed switches have left the 2 MHz clock a dot out of step with the CPU's. */
    private boolean askew;

    FrameSequencer(Chipset chipset, Divider divider) {
        this.chipset = chipset;
        this.divider = divider;
    }

    /** The tick's place in the 512 kHz clock's cycle, from 0 to 3. The 1 MHz clock's edges are on the even ones. */
    int phase(long now) {
        return (int) ((now - phaseOrigin) / TICK) & 3;
    }

    /** The 1 MHz clock's first edge at or after this time. Triggers take effect there. */
    long synchronise(long now) {
        return now + (phase(now) & 1) * TICK;
    }

    /** The clocks start an M-cycle after the write, though the CGB-E keeps the write's 1 MHz phase. */
    void start(long now) {
        doubleSpeed = divider.isDoubleSpeed();
        askew = false;
        phaseOrigin = doubleSpeed && chipset.isEarlyCgb() ? now + TICK : now;
        followDivider(now + (doubleSpeed ? TICK : MICROSECOND));
        // With the bit high, the first fall only completes a step that is already under way.
        step = bitHigh ? 7 : 0;
    }

    void stop() {
        nextEdge = Time.NEVER;
    }

    void followDivider(long now) {
        long sinceZero = now - divider.timeOf(0);
        bitHigh = (sinceZero & HALF_STEP) != 0;
        nextEdge = now + HALF_STEP - (sinceZero & (HALF_STEP - 1));
    }

    /**
     * Notices a speed switch, and returns whether the fast clocks gain a tick in it. Each round trip moves them a dot
     * against the CPU's clock, which comes to a tick on every other way down (Gambatte's speedchange tests).
     */
    boolean followSpeed() {
        if (doubleSpeed == divider.isDoubleSpeed()) {
            return false;
        }
        doubleSpeed = !doubleSpeed;
        askew ^= doubleSpeed;
        boolean gains = askew && !doubleSpeed;
        phaseOrigin -= gains ? TICK : 0;
        return gains;
    }

    /** When the next edge takes effect. In double speed the CPU is quick enough to see a fall come a dot late. */
    long nextEdge() {
        return askew && doubleSpeed && bitHigh ? nextEdge + TICK : nextEdge;
    }

    boolean isDoubleSpeed() {
        return doubleSpeed;
    }

    boolean isBitHigh() {
        return bitHigh;
    }

    /** Passes the next edge, and returns whether it was a fall. */
    boolean passEdge() {
        nextEdge += HALF_STEP;
        bitHigh = !bitHigh;
        if (!bitHigh) {
            step = (step + 1) & 7;
        }
        return !bitHigh;
    }

    void setStep(int step) {
        this.step = step;
    }

    boolean isLengthStep() {
        return (step & 1) == 1;
    }

    boolean isSweepStep() {
        return (step & 3) == 3;
    }

    boolean isEnvelopeStep() {
        return step == 7;
    }

    void transfer(StateStream state, long now) {
        phaseOrigin = state.time(phaseOrigin);
        nextEdge = state.time(nextEdge);
        state.require(nextEdge >= now);
        bitHigh = state.flag(bitHigh);
        step = state.inRange(step, 0, 7);
        doubleSpeed = state.flag(doubleSpeed);
        askew = state.flag(askew);
    }
}
