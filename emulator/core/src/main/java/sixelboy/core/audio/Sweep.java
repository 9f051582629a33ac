package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.MICROSECOND;

import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** Channel 1's frequency sweep. It works out each frequency ahead of its use, and stops the channel on overflow. */
final class Sweep {
    private static final int SHIFT = 0x07;
    private static final int FALLING = 0x08;

    private final Pulse channel;
    private int control;
    private int countdown;
    private int shadow;
    private boolean enabled;
    private boolean hasSubtracted;

    /** The shifter takes a microsecond for each bit; the overflow check comes when it is done. */
    private long checkTime = Time.NEVER;

    /** A trigger keeps reloading the countdown up to this time, so it misses a clock. */
    private long heldUntil;

    Sweep(Pulse channel) {
        this.channel = channel;
    }

    private int period() {
        return control >> 4 & 7;
    }

    private int nextFrequency() {
        int change = shadow >> (control & SHIFT);
        return (control & FALLING) == 0 ? shadow + change : shadow - change;
    }

    void catchUp(long now) {
        if (checkTime <= now) {
            hasSubtracted |= (control & FALLING) != 0;
            if (nextFrequency() > Pulse.MAX_FREQUENCY) {
                channel.stopAt(checkTime);
            }
            checkTime = Time.NEVER;
        }
    }

    void write(int value, long now) {
        control = value;
        if ((value & SHIFT) == 0) {
            checkTime = Time.NEVER; // The shifter stops, and with it a calculation under way.
        }
        if (hasSubtracted && (value & FALLING) == 0) {
            channel.stopAt(now);
        }
    }

    void trigger(boolean wasOn, long now) {
        shadow = channel.frequency();
        countdown = period();
        enabled = (control & 0x77) != 0;
        hasSubtracted = false;
        heldUntil = now + (channel.chipset.isCgb() ? 2 : 1) * MICROSECOND;
        checkTime = (control & SHIFT) == 0 ? Time.NEVER : now + ((control & SHIFT) + (wasOn ? 2 : 3)) * MICROSECOND;
    }

    void clock(long time) {
        if (time <= heldUntil) {
            return;
        }
        countdown = (countdown - 1) & 7;
        if (countdown != 0 || period() == 0) {
            return;
        }
        countdown = period();
        if (!enabled) {
            return;
        }
        if ((control & SHIFT) != 0 && nextFrequency() <= Pulse.MAX_FREQUENCY) {
            shadow = nextFrequency();
            channel.catchUp(time);
            channel.setFrequency(shadow, time);
            channel.emit(time);
        }
        checkTime = time + ((control & SHIFT) + 1) * MICROSECOND;
    }

    void powerOff() {
        control = 0;
        enabled = false;
        hasSubtracted = false;
        checkTime = Time.NEVER;
    }

    void transfer(StateStream state) {
        control = state.u8(control);
        countdown = state.inRange(countdown, 0, 7);
        shadow = state.inRange(shadow, 0, Pulse.MAX_FREQUENCY);
        enabled = state.flag(enabled);
        hasSubtracted = state.flag(hasSubtracted);
        heldUntil = state.time(heldUntil);
        checkTime = state.time(checkTime);
    }
}
