package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.MICROSECOND;
import static sixelboy.core.audio.FrameSequencer.TICK;
import static sixelboy.core.audio.StepBuffer.PLACES_PER_TICK;
import static sixelboy.core.audio.StepBuffer.SAMPLE;

import sixelboy.core.base.StateStream;

/** Channel 4. Its steps drive a 14-bit counter, and the shift register moves when the chosen bit of that rises. */
final class Noise extends EnvelopeChannel {
    private static final int COUNTER_BITS = 14;
    private static final int COUNTER_MASK = (1 << COUNTER_BITS) - 1;

    private final Lfsr lfsr = new Lfsr();
    private int divisor;
    private int tap;
    private int counter;

    Noise(Wiring wiring) {
        super(wiring);
    }

    @Override
    long period() {
        return divisor == 0 ? MICROSECOND : 2 * MICROSECOND * divisor;
    }

    private long shiftPeriod() {
        return period() << (tap + 1);
    }

    /** Whether shifts come so fast that it is cheaper to work by samples than by edges. */
    private boolean isDense() {
        return shiftPeriod() < ULTRASONIC_CYCLE;
    }

    @Override
    int sample() {
        return volume == 0 ? 0 : lfsr.output() * volume;
    }

    @Override
    void step() {
        int before = counter;
        counter = (counter + 1) & COUNTER_MASK;
        if (((counter & ~before) >> tap & 1) == 0) {
            return;
        }
        lfsr.shiftOnce();
        if (isAudible() && isDense()) {
            output.addAveragedStep(output.place(lastStep), takeChange());
            lastChange = lastStep;
        } else {
            emit(lastStep);
        }
    }

    private int stepsBeforeShift() {
        return ((1 << tap) - 1 - counter) & ((2 << tap) - 1);
    }

    @Override
    void advance(long steps) {
        if (tap < COUNTER_BITS) {
            lfsr.shiftLater(((steps - 1 - stepsBeforeShift()) >> (tap + 1)) + 1);
        }
        counter = (int) (counter + steps) & COUNTER_MASK;
    }

    @Override
    void play(long now) {
        long firstShift = nextStep + stepsBeforeShift() * period();
        if (!isAudible() || firstShift > now || tap >= COUNTER_BITS) {
            return;
        }
        if (isDense()) {
            long later = (now - firstShift) / shiftPeriod();
            playSamples(output.place(firstShift), (int) later + 1);
            lastChange = firstShift + later * shiftPeriod();
        } else {
            playEdges(firstShift, now);
        }
    }

    private void playEdges(long firstShift, long now) {
        long period = shiftPeriod();
        int future = lfsr.future();
        long change = (future & 1) == 0 ? -rise() : rise();
        long time = firstShift - period;
        while (true) {
            int edges = future ^ future >> 1;
            int shifts = Integer.numberOfTrailingZeros(edges | 1 << 11) + 1;
            time += shifts * period;
            if (time > now) {
                return;
            }
            if ((edges >> (shifts - 1) & 1) != 0) {
                output.addStep(output.place(time), change);
                lastChange = time;
                change = -change;
            }
            future = lfsr.advance(future, shifts);
        }
    }

    /** Plays whole samples by the time that the bit spends set in each, and the odd shifts at either end singly. */
    private void playSamples(int firstPlace, int shifts) {
        int spacing = (int) (shiftPeriod() / TICK) * PLACES_PER_TICK;
        int fewest = SAMPLE / spacing;
        long fall = -rise();
        int future = lfsr.future();
        int sample = (firstPlace + SAMPLE) & -SAMPLE;
        int head = Math.min((sample - firstPlace + spacing - 1) / spacing, shifts);
        future = playSingly(future, firstPlace, spacing, head);
        int left = shifts - head;
        int wait = firstPlace + head * spacing - sample;
        int lastArea = (future & 1) * SAMPLE;
        for (; left > fewest; sample += SAMPLE) {
            int count = fewest + ((wait + fewest * spacing - SAMPLE) >>> 31);
            int area = (future & 1) * wait + Integer.bitCount(future & ((2 << count) - 2)) * spacing;
            future = lfsr.advance(future, count);
            wait += count * spacing - SAMPLE;
            area -= (future & 1) * wait;
            output.addDifference(sample, fall * (area - lastArea));
            lastArea = area;
            left -= count;
        }
        output.addDifference(sample, fall * ((future & 1) * SAMPLE - lastArea));
        playSingly(future, sample + wait, spacing, left);
    }

    private int playSingly(int future, int place, int spacing, int shifts) {
        for (int i = 0; i < shifts; i++) {
            output.addAveragedStep(place + i * spacing, rise() * ((future >> i & 1) - (future >> (i + 1) & 1)));
        }
        return lfsr.advance(future, shifts);
    }

    @Override
    void writeRegister(int register, int value, long now) {
        if (register == 2) {
            writeEnvelope(value);
        } else if (register == 3) {
            writeFrequency(value, now);
        } else if (register == 4 && (value & TRIGGER) != 0) {
            trigger(now);
        }
    }

    /** A step that the next edge of the 1 MHz clock will make is already decided, and loads the new divisor. */
    private void writeFrequency(int value, long now) {
        int bitBefore = counter >> tap & 1;
        divisor = value & 7;
        tap = value >> 4;
        lfsr.setNarrow((value & 8) != 0);
        if (isOn() && (counter >> tap & 1) > bitBefore) {
            lfsr.shiftOnce();
        }
        long edge = sequencer.synchronise(now);
        runAhead(now, edge);
        if (isReloading(edge)) {
            nextStep = edge + period() + (divisor != 0 && !isSlowEdge(edge) ? MICROSECOND : 0);
        }
    }

    /** Whether the 512 kHz clock, which the divisor counts, has an edge at this time. */
    private boolean isSlowEdge(long time) {
        return sequencer.phase(time) == 2;
    }

    @Override
    void restart(long edge, long written) {
        // A first step that the late count made lies a microsecond before its place in the rhythm.
        boolean lateCount = divisor == 1 && lastStep == LONG_AGO && nextStep == restartedAt() + 5 * MICROSECOND;
        boolean stepped = lastStep != LONG_AGO;
        if (lateCount && nextStep == edge + MICROSECOND) {
            advance(1);
            stepped = true;
        }
        // The ROMs disagree on a restart that comes straight through before a first step. It is taken as one from off.
        boolean counting = isOn() && (stepped || edge > written + TICK);
        start(edge + firstDelay(edge, counting) * MICROSECOND + period());
        lfsr.reset();
    }

    /**
     * In microseconds. The divisor counts down on a 512 kHz clock, which a restart does not touch, so one between two
     * edges has its first count sooner. A divisor of 0 is then counted before it is seen to be 0, and wraps to 7. If
     * the channel was off, that count comes late instead, and a divisor of 1 misses the next while it reloads
     * (samesuite channel_4_frequency_alignment, docboy ch4_retrigger_*).
     */
    private int firstDelay(long edge, boolean counting) {
        if (isSlowEdge(edge)) {
            return 2;
        }
        if (divisor == 0) {
            return isOn() && chipset.isCgb() ? 16 : 2;
        }
        return divisor == 1 && !counting ? 3 : 1;
    }

    @Override
    void powerOff() {
        super.powerOff();
        divisor = 0;
        tap = 0;
        counter = 0;
        lfsr.reset();
        lfsr.setNarrow(false);
    }

    @Override
    void transfer(StateStream state, long now) {
        super.transfer(state, now);
        lfsr.transfer(state);
        divisor = state.inRange(divisor, 0, 7);
        tap = state.inRange(tap, 0, 15);
        counter = state.inRange(counter, 0, COUNTER_MASK);
    }
}
