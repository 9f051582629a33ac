package sixelboy.core.audio;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * What the four channels share: a generator that steps at its own times, a length counter, and a DAC. A channel runs
 * only when something is about to read or change it: {@link #catchUp}, the change, then {@link #emit}.
 */
abstract class Channel {
    /** Levels count this many to a DAC step, so that a waveform's mean can be one. */
    static final int DAC_STEP = 8;

    /** A waveform that repeats faster than this is heard only as its mean level. */
    static final int ULTRASONIC_CYCLE = Time.SECOND / 24_000;

    static final int TRIGGER = 0x80;
    static final long LONG_AGO = -Time.SECOND;

    private static final int LENGTH_ENABLE = 0x40;
    private static final int DAC_MIDDLE = 15 * DAC_STEP / 2;

    final Chipset chipset;
    final FrameSequencer sequencer;
    final StepBuffer output;
    private final boolean shortcuts;
    private final int fullLength;

    /** {@link Time#NEVER} while the channel is off. */
    long nextStep = Time.NEVER;

    long lastStep;
    long lastChange;

    /** The mixer's stereo factor; 0 while the channel goes to neither side, or no sound is wanted. */
    long gain;

    private long emitted;
    private int length;
    private boolean lengthEnabled;

    /** What every channel is connected to. */
    record Wiring(Chipset chipset, FrameSequencer sequencer, StepBuffer output, boolean shortcuts) {}

    Channel(Wiring wiring, int fullLength) {
        chipset = wiring.chipset();
        sequencer = wiring.sequencer();
        output = wiring.output();
        shortcuts = wiring.shortcuts();
        this.fullLength = fullLength;
    }

    /** The time from one of the generator's steps to the next. */
    abstract long period();

    /** Sends the output the edges that the steps up to this time will make, without taking them. One at least is due. */
    abstract void play(long now);

    /** Moves the generator on in silence. */
    abstract void advance(long steps);

    /** The generator's output while the channel is on, from 0 to 15. */
    abstract int sample();

    abstract boolean isDacOn();

    /** Takes a write to NRx0 to NRx4, apart from the length counter's part of it. */
    abstract void writeRegister(int register, int value, long now);

    /** The generator's output as it is heard, in fractions of a DAC step. */
    int level() {
        return sample() * DAC_STEP;
    }

    final boolean isOn() {
        return nextStep != Time.NEVER;
    }

    final void stop() {
        nextStep = Time.NEVER;
    }

    final void catchUp(long now) {
        if (shortcuts && nextStep <= now) {
            play(now);
            advance(passSteps(now));
            takeChange();
        }
        while (nextStep <= now) {
            passSteps(nextStep);
            step();
        }
    }

    /** In the middle of a write: takes the steps up to the clock edge at which the rest of it counts. */
    final void runAhead(long now, long edge) {
        emit(now);
        catchUp(edge);
    }

    /** Takes the step at {@link #lastStep} the plain way. */
    void step() {
        advance(1);
        emit(lastStep);
    }

    /** Starts the generator, or starts its timer again. */
    final void start(long firstStep) {
        nextStep = firstStep;
        lastStep = LONG_AGO;
    }

    /** Brings the generator's steps forward by a tick. */
    final void gainTick(long now) {
        catchUp(now);
        if (isOn()) {
            nextStep -= FrameSequencer.TICK;
            lastStep -= FrameSequencer.TICK;
            catchUp(now);
        }
    }

    /** Whether the timer is still taking its next period from the registers, so that a write gets in. */
    final boolean isReloading(long now) {
        return isOn() && now - lastStep < FrameSequencer.MICROSECOND;
    }

    /** Passes all the steps up to this time, and returns their number. */
    private long passSteps(long now) {
        long period = period();
        long skipped = (now - nextStep) / period;
        lastStep = nextStep + skipped * period;
        nextStep = lastStep + period;
        return skipped + 1;
    }

    /** The channel's four bits of PCM12 or PCM34. */
    final int digitalOutput(long now) {
        catchUp(now);
        return isOn() ? sample() : 0;
    }

    /** Returns how far the mixer's input has moved since the last call. The DAC's slope is negative. */
    final long takeChange() {
        long before = emitted;
        emitted = gain == 0 || !isDacOn() ? 0 : gain * (DAC_MIDDLE - (isOn() ? level() : 0));
        return emitted - before;
    }

    final void emit(long time) {
        long change = takeChange();
        if (change != 0) {
            output.addStep(output.place(time), change);
            lastChange = time;
        }
    }

    final void setGain(long gain, long now) {
        if (gain != this.gain) {
            catchUp(now);
            this.gain = gain;
            emit(now);
        }
    }

    final void write(int register, int value, long now) {
        catchUp(now);
        writeRegister(register, value, now);
        if (register == 1) {
            writeLength(value);
        } else if (register == 4) {
            writeLengthControl(value);
        }
        if (!isDacOn()) {
            stop();
        }
        emit(now);
    }

    final void writeLength(int value) {
        length = fullLength - (value & (fullLength - 1));
    }

    /** The counter's clock is the sequencer's level AND the enable bit, so enabling it can itself be a clock. */
    private void writeLengthControl(int value) {
        boolean wasEnabled = lengthEnabled;
        lengthEnabled = (value & LENGTH_ENABLE) != 0;
        boolean clockHigh = lengthEnabled && sequencer.isLengthStep();
        if (clockHigh && !wasEnabled && length > 0 && --length == 0 && (value & TRIGGER) == 0) {
            stop();
        }
        if ((value & TRIGGER) != 0 && length == 0) {
            length = clockHigh ? fullLength - 1 : fullLength;
        }
    }

    final void clockLength(long time) {
        if (lengthEnabled && length > 0 && --length == 0) {
            stopAt(time);
        }
    }

    final void stopAt(long time) {
        catchUp(time);
        stop();
        emit(time);
    }

    /** Clears what switching the sound off clears. */
    void powerOff() {
        stop();
        lengthEnabled = false;
        if (chipset.isCgb()) {
            length = 0;
        }
    }

    void transfer(StateStream state, long now) {
        nextStep = state.time(nextStep);
        state.require(nextStep > now);
        lastStep = state.time(lastStep);
        length = state.inRange(length, 0, fullLength);
        lengthEnabled = state.flag(lengthEnabled);
    }
}
