package sixelboy.core.audio;

import sixelboy.core.base.Divider;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The sound unit's clocks: fast ones divided down from power-on, and a count of the falls of one bit of DIV. */
final class Sequencer {
    /** The period of the 2 MHz clock. */
    static final long TICK = 2 * Time.DOT;

    /** The period of the 1 MHz clock. */
    static final long MICROSECOND = 2 * TICK;

    /** From one edge of DIV's bit to the next. Double speed uses a higher bit, so this holds in both speeds. */
    static final int HALF_STEP = Time.SECOND / 1024;

    private final Divider divider;
    private long poweredAt;
    private long nextEdge = Time.NEVER;
    private boolean bitHigh;
    private int step;

    Sequencer(Divider divider) {
        this.divider = divider;
    }

    boolean isDoubleSpeed() {
        return divider.isDoubleSpeed();
    }

    /** Ticks since power-on, modulo 4: the phase of the 1 MHz and 512 kHz clocks. */
    int phase(long now) {
        return (int) ((now - poweredAt) / TICK) & 3;
    }

    void start(long now) {
        poweredAt = now;
        followDivider(now);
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

    long nextEdge() {
        return nextEdge;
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
        poweredAt = state.time(poweredAt);
        nextEdge = state.time(nextEdge);
        state.require(nextEdge > now);
        bitHigh = state.flag(bitHigh);
        step = state.inRange(step, 0, 7);
    }
}
