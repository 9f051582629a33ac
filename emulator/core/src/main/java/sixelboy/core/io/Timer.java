package sixelboy.core.io;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** TIMA, which counts the falls of one bit of the divider. Times in here are the divider's counts. */
public final class Timer {
    private static final int ENABLE = 0x04;
    private static final int[] PERIOD_SHIFTS = {10, 4, 6, 8};

    /** TIMA reads 0 for one M-cycle after it overflows; then TMA is copied and the interrupt is requested. */
    private static final int RELOAD_DELAY = 4;

    private final Divider divider;
    private final Interrupts interrupts;
    private int counter;
    private int modulo;
    private int control;
    private long countedTo;

    /** Cycles since the last overflow, up to one more than {@link #RELOAD_DELAY}. */
    private int sinceOverflow;

    public Timer(Divider divider, Interrupts interrupts) {
        this.divider = divider;
        this.interrupts = interrupts;
    }

    public void powerOn(long now) {
        counter = 0;
        modulo = 0;
        control = 0;
        sinceOverflow = RELOAD_DELAY + 1;
        resume(now);
    }

    /** Goes on from the divider's present count, after it was set or had stood still. */
    public void resume(long now) {
        countedTo = divider.count(now);
    }

    public int readCounter(long now) {
        catchUp(now);
        return counter;
    }

    public int readModulo() {
        return modulo;
    }

    public int readControl() {
        return 0xF8 | control;
    }

    public void writeCounter(int value, long now) {
        catchUp(now);
        // A write beats a reload that is still to come, and loses to one in the same cycle.
        if (sinceOverflow != RELOAD_DELAY) {
            counter = value;
            sinceOverflow = RELOAD_DELAY + 1;
        }
    }

    public void writeModulo(int value, long now) {
        catchUp(now);
        modulo = value;
        if (sinceOverflow == RELOAD_DELAY) {
            counter = value;
        }
    }

    public void writeControl(int value, long now) {
        catchUp(now);
        boolean wasHigh = isInputHigh();
        control = value & 7;
        if (wasHigh && !isInputHigh()) {
            add(1);
        }
    }

    /** TIMA counts any fall of its divider bit, so clearing the divider while that bit is high counts one. */
    public void beforeDividerReset(long now) {
        catchUp(now);
        if (isInputHigh()) {
            add(1);
        }
    }

    /** STOP clears the divider's low bits an M-cycle after its high ones (gambatte speedchange_tima*, AGE spsw-tima). */
    public void beforeSpeedSwitch(Chipset chipset, long now) {
        int lateBits = chipset.isLateCgb() ? 4 : 8;
        catchUp(periodShift() <= lateBits ? now + (4L << divider.cycleShift()) : now);
    }

    public long nextInterruptTime() {
        if (sinceOverflow < RELOAD_DELAY) {
            return divider.timeOf(countedTo + RELOAD_DELAY - sinceOverflow);
        }
        return isEnabled() ? divider.timeOf(nextOverflow() + RELOAD_DELAY) : Time.NEVER;
    }

    public void catchUp(long now) {
        long target = divider.count(now);
        while (countedTo < target) {
            boolean reloading = sinceOverflow < RELOAD_DELAY;
            long stop = reloading ? countedTo + RELOAD_DELAY - sinceOverflow : isEnabled() ? nextOverflow() : target;
            stop = Math.min(stop, target);
            int falls = isEnabled() ? (int) ((stop >> periodShift()) - (countedTo >> periodShift())) : 0;
            sinceOverflow = (int) Math.min(sinceOverflow + stop - countedTo, RELOAD_DELAY + 1);
            countedTo = stop;
            if (reloading && sinceOverflow == RELOAD_DELAY) {
                counter = modulo;
                interrupts.request(Interrupts.TIMER);
            }
            add(falls);
        }
    }

    private void add(int falls) {
        counter += falls;
        if (counter > 0xFF) {
            counter = 0;
            sinceOverflow = 0;
        }
    }

    private long nextOverflow() {
        return ((countedTo >> periodShift()) + 0x100 - counter) << periodShift();
    }

    private boolean isEnabled() {
        return (control & ENABLE) != 0;
    }

    private int periodShift() {
        return PERIOD_SHIFTS[control & 3];
    }

    private boolean isInputHigh() {
        return isEnabled() && (countedTo >> (periodShift() - 1) & 1) != 0;
    }

    /** Call when caught up to {@code now}. */
    public void transfer(StateStream state, long now) {
        counter = state.u8(counter);
        modulo = state.u8(modulo);
        control = state.u8(control) & 7;
        sinceOverflow = state.inRange(sinceOverflow, 0, RELOAD_DELAY + 1);
        resume(now);
    }
}
