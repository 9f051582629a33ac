package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.MICROSECOND;

import sixelboy.core.base.StateStream;

/** A channel whose generator is one bit, which gates a volume that the envelope unit moves. */
abstract class EnvelopeChannel extends Channel {
    private static final int PERIOD = 0x07;
    private static final int RISING = 0x08;

    int volume;
    private int control;
    private int countdown;

    /** The end of the last restart, which lasts a microsecond. It reloads the countdown, which so can miss a clock. */
    private long heldUntil;

    /** The countdown has run out, and the sequencer's next step will move the volume. */
    private boolean armed;

    /** The volume has reached its end, and stays there until the next trigger. */
    private boolean finished;

    EnvelopeChannel(Wiring wiring) {
        super(wiring, 64);
    }

    @Override
    final boolean isDacOn() {
        return (control & ~PERIOD) != 0;
    }

    final boolean isAudible() {
        return gain != 0 && volume != 0;
    }

    /** The change of the mixer's input when the generator's bit rises. */
    final long rise() {
        return -gain * volume * DAC_STEP;
    }

    final void writeEnvelope(int value) {
        if (isOn() && !chipset.isLateCgb()) {
            rewire(0xFF); // The older chips' latches see the bus high before the data arrives.
        }
        if (isOn()) {
            rewire(value);
        }
        control = value;
    }

    /** The volume is a ripple counter whose clock and direction come through this register, so a write can move it. */
    private void rewire(int value) {
        boolean clockWasHeld = (control & PERIOD) == 0 && !finished;
        boolean rising = (value & RISING) != 0;
        boolean turned = ((value ^ control) & RISING) != 0;
        if (turned && rising) {
            volume = (clockWasHeld ? 15 : 14) - volume;
        } else {
            if (turned) {
                volume = 16 - volume;
            }
            if (clockWasHeld && (value & (RISING | PERIOD)) != 0) {
                volume += rising ? 1 : -1;
            }
        }
        volume &= 0x0F;
        control = value;
        if (armed) {
            countdown = value & PERIOD;
            armed = countdown != 0;
        }
    }

    final long restartedAt() {
        return heldUntil - MICROSECOND;
    }

    /**
     * A trigger restarts the channel at an edge of the 1 MHz clock. Its request is cleared during that restart, and the
     * next cannot pass for another microsecond (docboy *_double_trigger_*, *_double_retrigger_*).
     */
    final void trigger(long now) {
        long edge = sequencer.synchronise(now);
        if (edge > heldUntil) {
            edge = Math.max(edge, heldUntil + 2 * MICROSECOND);
            runAhead(now, edge);
            restart(edge, now);
            heldUntil = edge + MICROSECOND;
            restartEnvelope();
        }
    }

    /** Starts the generator, which is up to date. {@link #restartedAt} is still the restart before this one. */
    abstract void restart(long edge, long written);

    private void restartEnvelope() {
        volume = control >> 4;
        countdown = control & PERIOD;
        armed = false;
        finished = false;
    }

    final void finishEnvelope() {
        volume = 0;
        finished = true;
    }

    /** The sequencer's bit has risen. */
    final void armEnvelope() {
        if (countdown == 0) {
            countdown = control & PERIOD;
            armed = countdown != 0;
        }
    }

    /** The sequencer's bit has fallen. */
    final void clockEnvelope(long time) {
        if (armed) {
            armed = false;
            moveVolume(time);
        } else if (sequencer.isEnvelopeStep() && time > heldUntil) {
            countdown = (countdown - 1) & PERIOD;
        }
    }

    private void moveVolume(long time) {
        int next = volume + ((control & RISING) == 0 ? -1 : 1);
        finished |= next < 0 || next > 15;
        if (!finished) {
            catchUp(time);
            volume = next;
            emit(time);
        }
    }

    @Override
    void powerOff() {
        super.powerOff();
        control = 0;
        heldUntil = LONG_AGO;
        restartEnvelope();
    }

    @Override
    void transfer(StateStream state, long now) {
        super.transfer(state, now);
        volume = state.inRange(volume, 0, 15);
        control = state.u8(control);
        countdown = state.inRange(countdown, 0, PERIOD);
        heldUntil = state.time(heldUntil);
        armed = state.flag(armed);
        finished = state.flag(finished);
    }
}
