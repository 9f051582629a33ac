package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.MICROSECOND;

import sixelboy.core.base.StateStream;

/** Channels 1 and 2: a square wave of eight steps, on the 1 MHz clock. */
final class Pulse extends EnvelopeChannel {
    static final int MAX_FREQUENCY = 0x7FF;

    /** Each duty's level at each position, from bit 0, three times over so that a search need not wrap. */
    private static final int[] PATTERNS = {0x808080, 0x818181, 0xE1E1E1, 0x7E7E7E};

    private int frequency;
    private int duty;
    private int position;

    /** Latched at each step, so a new duty waits for the next one. */
    private int bit;

    Pulse(Wiring wiring) {
        super(wiring);
    }

    @Override
    long period() {
        return (MAX_FREQUENCY + 1 - frequency) * MICROSECOND;
    }

    private boolean isUltrasonic() {
        return 8 * period() < ULTRASONIC_CYCLE;
    }

    @Override
    int sample() {
        return bit * volume;
    }

    @Override
    int level() {
        return isUltrasonic() ? volume * Integer.bitCount(PATTERNS[duty] & 0xFF) * DAC_STEP / 8 : super.level();
    }

    @Override
    void advance(long steps) {
        position = (int) (position + steps) & 7;
        bit = PATTERNS[duty] >> position & 1;
        if (isAudible() && isUltrasonic()) {
            lastChange = lastStep;
        }
    }

    @Override
    void play(long now) {
        if (!isAudible() || isUltrasonic()) {
            return;
        }
        long period = period();
        int differing = PATTERNS[duty] ^ -bit;
        long change = bit == 0 ? rise() : -rise();
        int at = position;
        long time = nextStep - period;
        while (true) {
            int steps = Integer.numberOfTrailingZeros(differing >> (at + 1)) + 1;
            time += steps * period;
            if (time > now) {
                return;
            }
            output.addStep(output.place(time), change);
            lastChange = time;
            at = (at + steps) & 7;
            differing = ~differing;
            change = -change;
        }
    }

    int frequency() {
        return frequency;
    }

    void setFrequency(int frequency, long now) {
        this.frequency = frequency;
        if (isReloading(now)) {
            nextStep = lastStep + period();
        }
    }

    @Override
    void writeRegister(int register, int value, long now) {
        switch (register) {
            case 1 -> duty = value >> 6;
            case 2 -> writeEnvelope(value);
            case 3 -> setFrequency((frequency & 0x700) | value, now);
            case 4 -> {
                setFrequency((value & 7) << 8 | (frequency & 0xFF), now);
                if ((value & TRIGGER) != 0) {
                    trigger(now);
                }
            }
            default -> {}
        }
    }

    /** A trigger restarts the step's timer, but only power-off resets the position. */
    @Override
    void restart(long edge, long written) {
        if (!isOn()) {
            bit = 0;
        }
        start(edge + (isOn() ? 1 : 2) * MICROSECOND + period());
    }

    /** Leaves the channel as a note does that has faded out. */
    void fadeOut(int position, long nextStep) {
        this.position = position;
        start(nextStep);
        bit = PATTERNS[duty] >> position & 1;
        finishEnvelope();
    }

    @Override
    void powerOff() {
        super.powerOff();
        frequency = 0;
        duty = 0;
        position = 0;
        bit = 0;
    }

    @Override
    void transfer(StateStream state, long now) {
        super.transfer(state, now);
        frequency = state.inRange(frequency, 0, MAX_FREQUENCY);
        duty = state.inRange(duty, 0, 3);
        position = state.inRange(position, 0, 7);
        bit = state.inRange(bit, 0, 1);
    }
}
