package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.MICROSECOND;
import static sixelboy.core.audio.FrameSequencer.TICK;
import static sixelboy.core.audio.Pulse.MAX_FREQUENCY;

import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * Channel 1's frequency sweep. A shifter works out each change ahead of its use, a bit each microsecond. When it is
 * done, an adder latches the change and the frequency. The adder's carry stops the channel, and its sum is the
 * next frequency.
 */
final class Sweep {
    private static final int SHIFT = 0x07;
    private static final int FALLING = 0x08;

    /** Stopping the shifter's clock and starting it again each count as a shift (docboy change_step_7_to_0_*). */
    private static final long PAUSE_GAIN = 2 * MICROSECOND;

    private final Pulse channel;
    private final FrameSequencer sequencer;
    private int control;
    private int countdown;

    /** The edge of the 1 MHz clock at which the frequency is about to move. */
    private long moveTime = Time.NEVER;

    /** The shifter takes its input and its count from the registers up to this time. */
    private long loadingUntil;

    private long shiftsFrom;

    /** What the shifter will hold when it is done. */
    private int shifted;

    private long doneTime = Time.NEVER;

    /** The time that the shifter still needs, while a shift of 0 stops its clock. Otherwise 0. */
    private int paused;

    // The adder's latches. A change that is to be subtracted is held inverted.
    private int base;
    private int change;

    Sweep(Pulse channel) {
        this.channel = channel;
        sequencer = channel.sequencer;
    }

    private int period() {
        return control >> 4 & 7;
    }

    private int shift() {
        return control & SHIFT;
    }

    private boolean isFalling() {
        return (control & FALLING) != 0;
    }

    private int sum() {
        return base + change + (isFalling() ? 1 : 0);
    }

    private boolean overflows() {
        return !isFalling() && sum() > MAX_FREQUENCY;
    }

    void catchUp(long now) {
        while (Math.min(doneTime, moveTime) <= now) {
            if (doneTime <= moveTime) {
                latch(shifted ^ (isFalling() ? MAX_FREQUENCY : 0), doneTime);
            } else {
                move(moveTime);
            }
        }
    }

    private void latch(int change, long time) {
        this.change = change;
        base = channel.frequency();
        doneTime = Time.NEVER;
        if (overflows()) {
            channel.stopAt(time);
        }
    }

    private void move(long edge) {
        moveTime = Time.NEVER;
        countdown = period();
        takeSum(edge);
        loadingUntil = shiftsFrom = edge;
        load();
    }

    private void takeSum(long time) {
        if (shift() != 0 && !overflows()) {
            channel.catchUp(time);
            channel.setFrequency(sum() & MAX_FREQUENCY, time);
            channel.emit(time);
        }
    }

    /** Whether it was a move, and not a trigger, that last loaded the shifter. */
    private boolean isMove() {
        return loadingUntil == shiftsFrom;
    }

    /** With a shift of 0, only a move leads to a result. */
    private void load() {
        shifted = channel.frequency() >> shift();
        paused = 0;
        if (shift() != 0) {
            doneTime = shiftsFrom + shift() * MICROSECOND + TICK;
        } else {
            doneTime = isMove() ? shiftsFrom + MICROSECOND : Time.NEVER;
        }
    }

    /** The sequencer's clock. A trigger keeps reloading the countdown for a moment, so it can miss one. */
    void clock(long time) {
        boolean heldLonger = channel.chipset.isCgb() && !sequencer.isDoubleSpeed();
        if (time > channel.restartedAt() + (heldLonger ? 2 : 1) * MICROSECOND) {
            countdown = (countdown - 1) & 7;
            moveIfDue(time);
        }
    }

    /** The countdown runs even with a period of 0, which only keeps its end from counting. */
    private void moveIfDue(long time) {
        if (countdown == 0 && period() != 0) {
            moveTime = sequencer.synchronise(time);
        }
    }

    void write(int value, long now) {
        // The direction reaches the overflow check before it reaches the adder's carry input.
        if ((value & FALLING) == 0 && sum() > MAX_FREQUENCY) {
            channel.stopAt(now);
        }
        int oldShift = shift();
        control = value;
        if (now > loadingUntil) {
            gateShifter(oldShift, sequencer.synchronise(now));
            moveIfDue(now);
            return;
        }
        countdown = period();
        if (isMove() && period() == 0) {
            latch(change, now); // The move is cut short before it has closed the latches.
            return;
        }
        if (isMove() && oldShift == 0) {
            takeSum(now);
        }
        load();
    }

    private void gateShifter(int oldShift, long edge) {
        if (oldShift != 0 && shift() == 0 && doneTime != Time.NEVER) {
            paused = (int) (doneTime - edge);
            doneTime = Time.NEVER;
        } else if (shift() != 0 && paused != 0) {
            doneTime = edge + Math.max(TICK, paused - PAUSE_GAIN);
            paused = 0;
        }
    }

    void frequencyWritten(long now) {
        if (now <= loadingUntil) {
            load();
        }
    }

    /** Empties the adder, so a move that comes before the first result gives a frequency of 0. */
    void restart() {
        long edge = channel.restartedAt();
        boolean shifting = paused != 0 || (doneTime != Time.NEVER && doneTime > edge + TICK);
        countdown = period();
        moveTime = Time.NEVER;
        base = change = 0;
        loadingUntil = edge + TICK;
        shiftsFrom = edge + (shifting ? 1 : 2) * MICROSECOND;
        load();
    }

    void powerOff() {
        control = base = change = paused = 0;
        countdown = 7;
        moveTime = doneTime = Time.NEVER;
    }

    void transfer(StateStream state) {
        control = state.u8(control);
        countdown = state.inRange(countdown, 0, 7);
        base = state.inRange(base, 0, MAX_FREQUENCY);
        if (state.version() < 2) {
            transferFirstVersion(state);
            return;
        }
        change = state.inRange(change, 0, MAX_FREQUENCY);
        shifted = state.inRange(shifted, 0, MAX_FREQUENCY);
        paused = state.inRange(paused, 0, 0xFF);
        moveTime = state.time(moveTime);
        loadingUntil = state.time(loadingUntil);
        shiftsFrom = state.time(shiftsFrom);
        doneTime = state.time(doneTime);
    }

    /** That version had no latch for the change, and worked it out when it was needed. */
    private void transferFirstVersion(StateStream state) {
        boolean enabled = state.flag(false);
        boolean subtracted = state.flag(false);
        state.time(0);
        doneTime = state.time(doneTime);
        shifted = base >> shift();
        change = enabled && shift() != 0 ? shifted ^ (subtracted ? MAX_FREQUENCY : 0) : 0;
        paused = 0;
        moveTime = Time.NEVER;
        loadingUntil = shiftsFrom = 0;
    }
}
