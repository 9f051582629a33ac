package sixelboy.core.audio;

import static sixelboy.core.audio.FrameSequencer.TICK;

import java.util.HexFormat;
import sixelboy.core.base.StateStream;

/** Channel 3: 32 four-bit samples from its own RAM, on the 2 MHz clock. */
final class Wave extends Channel {
    static final int RAM_BYTES = 16;

    private static final int SAMPLES = 2 * RAM_BYTES;
    private static final int[] VOLUME_SHIFTS = {4, 0, 1, 2};
    private static final int MUTED = 4;

    // What the RAM holds when a game starts; a few play it as it is. A DMG's differs by chip: this is one's.
    private static final String DMG_RAM = "844043AA2D78923C605959B034B82EDA";
    private static final String CGB_RAM = "00FF".repeat(RAM_BYTES / 2);

    private final byte[] ram = new byte[RAM_BYTES];
    private boolean dacOn;
    private int volumeShift = MUTED;
    private int frequency;
    private int position;

    /** The byte last fetched. A trigger plays its first sample until the first new fetch. */
    private int buffer;

    /** The channel has stopped just before a fetch, and given back the address lines. Lasts to the next opcode. */
    private boolean fetchAstray;

    Wave(Wiring wiring) {
        super(wiring, 256);
    }

    @Override
    long period() {
        return (Pulse.MAX_FREQUENCY + 1 - frequency) * TICK;
    }

    private boolean isUltrasonic() {
        return SAMPLES * period() < ULTRASONIC_CYCLE;
    }

    private boolean isAudible() {
        return gain != 0 && volumeShift != MUTED;
    }

    private int stored(int index) {
        return half(ram[index >> 1], index);
    }

    private static int half(int pair, int index) {
        return pair >> ((~index & 1) << 2) & 0x0F;
    }

    @Override
    boolean isDacOn() {
        return dacOn;
    }

    @Override
    int sample() {
        return half(buffer, position) >> volumeShift;
    }

    @Override
    int level() {
        if (!isUltrasonic()) {
            return super.level();
        }
        int sum = 0;
        for (int index = 0; index < SAMPLES; index++) {
            sum += stored(index) >> volumeShift;
        }
        return sum * DAC_STEP / SAMPLES;
    }

    @Override
    void advance(long steps) {
        position = (int) (position + steps) & (SAMPLES - 1);
        buffer = peekRam(position >> 1);
        if (isAudible() && isUltrasonic() && !isFlat()) {
            lastChange = lastStep;
        }
    }

    private boolean isFlat() {
        for (int index = 0; index < SAMPLES; index++) {
            if (stored(index) >> volumeShift != sample()) {
                return false;
            }
        }
        return true;
    }

    @Override
    void play(long now) {
        if (!isAudible() || isUltrasonic()) {
            return;
        }
        long period = period();
        int at = position;
        int playing = sample();
        for (long time = nextStep; time <= now; time += period) {
            at = (at + 1) & (SAMPLES - 1);
            int next = stored(at) >> volumeShift;
            if (next != playing) {
                output.addStep(output.place(time), gain * DAC_STEP * (playing - next));
                lastChange = time;
                playing = next;
            }
        }
    }

    @Override
    void writeRegister(int register, int value, long now) {
        switch (register) {
            case 0 -> {
                dacOn = (value & 0x80) != 0;
                fetchAstray = !dacOn && nextStep == now + TICK;
            }
            case 2 -> volumeShift = VOLUME_SHIFTS[value >> 5 & 3];
            case 3 -> frequency = (frequency & 0x700) | value;
            case 4 -> {
                frequency = (value & 7) << 8 | (frequency & 0xFF);
                if ((value & TRIGGER) != 0) {
                    trigger(now);
                }
            }
            default -> {}
        }
    }

    private void trigger(long now) {
        if (nextStep == now + TICK) {
            if (!chipset.isCgb()) {
                corruptRam();
            }
            buffer = peekRam(0); // The fetch goes ahead, from the new position.
        }
        position = 0;
        start(now + 3 * TICK + period());
    }

    boolean isFetchAstray() {
        return fetchAstray;
    }

    void fetchAstray(int address) {
        fetchAstray = false;
        buffer = peekRam(address & (RAM_BYTES - 1));
    }

    /** The DMG's address drops to zero in the middle of a fetch, which copies the fetched row or byte there. */
    private void corruptRam() {
        int fetched = ((position + 1) & (SAMPLES - 1)) / 2;
        if (fetched < 4) {
            ram[0] = ram[fetched];
        } else {
            System.arraycopy(ram, fetched & ~3, ram, 0, 4);
        }
    }

    /** While playing, the channel owns the address lines, and a DMG's RAM is awake only during a fetch (else -1). */
    private int reachableByte(int index, long now) {
        catchUp(now);
        if (!isOn()) {
            return index;
        }
        return chipset.isCgb() || lastStep == now ? position / 2 : -1;
    }

    void fillRam() {
        System.arraycopy(HexFormat.of().parseHex(chipset.isCgb() ? CGB_RAM : DMG_RAM), 0, ram, 0, RAM_BYTES);
    }

    int peekRam(int index) {
        return ram[index] & 0xFF;
    }

    int readRam(int index, long now) {
        int reached = reachableByte(index, now);
        return reached < 0 ? 0xFF : peekRam(reached);
    }

    void writeRam(int index, int value, long now) {
        int reached = reachableByte(index, now);
        if (reached >= 0) {
            ram[reached] = (byte) value;
            emit(now);
        }
    }

    @Override
    void powerOff() {
        super.powerOff();
        dacOn = false;
        volumeShift = MUTED;
        frequency = 0;
        position = 0;
        buffer = 0;
    }

    @Override
    void transfer(StateStream state, long now) {
        super.transfer(state, now);
        state.bytes(ram);
        dacOn = state.flag(dacOn);
        volumeShift = state.inRange(volumeShift, 0, MUTED);
        frequency = state.inRange(frequency, 0, Pulse.MAX_FREQUENCY);
        position = state.inRange(position, 0, SAMPLES - 1);
        buffer = state.version() < 2 ? 0x11 * state.inRange(0, 0, 15) : state.u8(buffer);
    }
}
