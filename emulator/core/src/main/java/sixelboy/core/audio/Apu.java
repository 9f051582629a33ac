package sixelboy.core.audio;

import java.util.Arrays;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.Divider;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;

/** The sound unit: registers, sequencer and mixer. It raises no interrupt, so it runs only when it is touched. */
public final class Apu {
    private static final int NR10 = 0xFF10;
    private static final int NR11 = 0xFF11;
    private static final int NR12 = 0xFF12;
    private static final int NR13 = 0xFF13;
    private static final int NR14 = 0xFF14;
    private static final int NR50 = 0xFF24;
    private static final int NR51 = 0xFF25;
    private static final int NR52 = 0xFF26;
    private static final int WAVE_RAM = 0xFF30;
    private static final int PCM12 = 0xFF76;
    private static final int PCM34 = 0xFF77;
    private static final int REGISTERS_PER_CHANNEL = 5;
    private static final int POWER = 0x80;

    /** The bits that read as ones, from NR10 to NR51. */
    private static final int[] UNREADABLE = {
        0x80, 0x3F, 0x00, 0xFF, 0xBF, 0xFF, 0x3F, 0x00, 0xFF, 0xBF, 0x7F, 0xFF, 0x9F, 0xFF, 0xBF, 0xFF, 0xFF, 0x00,
        0x00, 0xBF, 0x00, 0x00
    };

    private final Chipset chipset;
    private final FrameSequencer sequencer;
    private final StepBuffer output = new StepBuffer();
    private final Pulse pulse1;
    private final Pulse pulse2;
    private final Wave wave;
    private final Noise noise;
    private final Sweep sweep;
    private final Channel[] channels;
    private final Mixer mixer;
    private final byte[] registers = new byte[UNREADABLE.length];
    private boolean powered;

    /** How far the sequencer has run. */
    private long time;

    /** Without shortcuts, every step of every channel is taken singly; the results are the same. */
    public Apu(Chipset chipset, Divider divider, boolean shortcuts) {
        this.chipset = chipset;
        sequencer = new FrameSequencer(chipset, divider);
        var wiring = new Channel.Wiring(chipset, sequencer, output, shortcuts);
        pulse1 = new Pulse(wiring);
        pulse2 = new Pulse(wiring);
        wave = new Wave(wiring);
        noise = new Noise(wiring);
        sweep = new Sweep(pulse1);
        channels = new Channel[] {pulse1, pulse2, wave, noise};
        mixer = new Mixer(channels);
    }

    /** The state in which a console starts. */
    public void powerOn(long now) {
        catchUpAll(now);
        switchOff(now);
        for (Channel channel : channels) {
            channel.writeLength(0);
        }
        wave.fillRam();
    }

    /** The state that the boot ROM leaves: its chime has faded, but channel 1 is still running. */
    public void skipBoot(long now) {
        powerOn(now);
        boolean wasOn = mixer.isOn();
        settleMixer(false);
        write(NR52, POWER, now);
        write(NR11, 0x80, now);
        write(NR12, 0xF3, now);
        write(NR13, 0xC1, now);
        write(NR14, 0x87, now);
        write(NR50, 0x77, now);
        write(NR51, 0xF3, now);
        // The phases are those that Gambatte's init_pos and init_env tests measure.
        pulse1.fadeOut(chipset.isCgb() ? 6 : 2, now + (chipset.isCgb() ? 37 : 6) * FrameSequencer.MICROSECOND);
        sequencer.setStep(chipset.isCgb() ? 0 : 1);
        settleMixer(wasOn);
    }

    /** Reads FF10-FF3F, PCM12 or PCM34. */
    public int read(int address, long now) {
        if (address < NR52) {
            return (registers[address - NR10] & 0xFF) | UNREADABLE[address - NR10];
        }
        catchUp(now);
        return switch (address) {
            case NR52 -> status();
            case PCM12 -> pulse1.digitalOutput(now) | pulse2.digitalOutput(now) << 4;
            case PCM34 -> wave.digitalOutput(now) | noise.digitalOutput(now) << 4;
            default -> address < WAVE_RAM ? 0xFF : wave.readRam(address & 0x0F, now);
        };
    }

    private int status() {
        int status = powered ? 0xF0 : 0x70;
        for (int i = 0; i < channels.length; i++) {
            status |= channels[i].isOn() ? 1 << i : 0;
        }
        return status;
    }

    public void write(int address, int value, long now) {
        catchUp(now);
        if (address < NR50) {
            writeChannel(address, value, now);
        } else if (address < NR52) {
            if (powered && registers[address - NR10] != (byte) value) {
                registers[address - NR10] = (byte) value;
                mix(now);
            }
        } else if (address == NR52) {
            writePower((value & POWER) != 0, now);
        } else if (address >= WAVE_RAM && address < PCM12) {
            wave.writeRam(address & 0x0F, value, now);
        }
    }

    private void writeChannel(int address, int value, long now) {
        Channel channel = channels[(address - NR10) / REGISTERS_PER_CHANNEL];
        int register = (address - NR10) % REGISTERS_PER_CHANNEL;
        if (!powered) {
            if (register == 1 && !chipset.isCgb()) {
                channel.writeLength(value); // The DMG's length counters are outside the power switch.
            }
            return;
        }
        registers[address - NR10] = (byte) value;
        long restartedAt = pulse1.restartedAt();
        channel.write(register, value, now);
        if (address == NR10) {
            sweep.write(value, now);
        } else if (pulse1.restartedAt() != restartedAt) {
            sweep.restart();
        } else if (address == NR13 || address == NR14) {
            sweep.frequencyWritten(now);
        }
    }

    /** Whether the last write has left a fetch from wave RAM to the address that the CPU puts out next. */
    public boolean awaitsAddress() {
        return wave.isFetchAstray();
    }

    public void showAddress(int address) {
        if (wave.isFetchAstray()) {
            wave.fetchAstray(address);
        }
    }

    private void writePower(boolean on, long now) {
        if (on && !powered) {
            powered = true;
            sequencer.start(now);
        } else if (!on && powered) {
            switchOff(now);
        }
    }

    private void switchOff(long now) {
        powered = false;
        Arrays.fill(registers, (byte) 0);
        mix(now);
        sequencer.stop();
        sweep.powerOff();
        for (Channel channel : channels) {
            channel.catchUp(now);
            channel.powerOff();
        }
    }

    private void mix(long now) {
        mixer.change(registers[NR50 - NR10], registers[NR51 - NR10], now);
    }

    private void settleMixer(boolean on) {
        mixer.settle(registers[NR50 - NR10], registers[NR51 - NR10], on);
    }

    /** Runs the sequencer and the sweep. They bring a channel up to date only when they change it. */
    private void catchUp(long now) {
        while (sequencer.nextEdge() <= now) {
            passEdge(sequencer.nextEdge());
        }
        sweep.catchUp(now);
        time = now;
    }

    private void catchUpAll(long now) {
        catchUp(now);
        for (Channel channel : channels) {
            channel.catchUp(now);
        }
    }

    private void passEdge(long edge) {
        sweep.catchUp(edge);
        if (!sequencer.passEdge()) {
            pulse1.armEnvelope();
            pulse2.armEnvelope();
            noise.armEnvelope();
            return;
        }
        pulse1.clockEnvelope(edge);
        pulse2.clockEnvelope(edge);
        noise.clockEnvelope(edge);
        if (sequencer.isLengthStep()) {
            for (Channel channel : channels) {
                channel.clockLength(edge);
            }
        }
        if (sequencer.isSweepStep()) {
            sweep.clock(edge);
        }
    }

    /** Zeroing the divider makes the sequencer's bit fall, if it was high. */
    public void beforeDividerReset(long now) {
        catchUp(now);
        if (powered && sequencer.isBitHigh()) {
            passEdge(now);
        }
    }

    public void afterDividerReset(long now) {
        if (!powered) {
            return;
        }
        sequencer.followDivider(now);
        if (sequencer.followSpeed()) {
            for (Channel channel : channels) {
                channel.gainTick(now);
            }
        }
    }

    /** Whether samples are made. The game cannot tell. */
    public void setOutput(boolean on) {
        if (on != mixer.isOn()) {
            catchUpAll(time);
            settleMixer(on);
            output.clear();
        }
    }

    /** Completes the frame's samples. Must be called at least every 40 ms. */
    public void endFrame(long now) {
        if (mixer.isOn()) {
            catchUpAll(now);
        } else {
            catchUp(now);
        }
        output.endFrame(now, mixer.isOn());
    }

    /** Copies the last frame's samples, left and right interleaved, and returns the number of shorts. */
    public int readSamples(short[] into) {
        return output.read(into);
    }

    /** With the output on: when the mixer's output last changed. */
    public long lastOutputChange(long now) {
        catchUpAll(now);
        return mixer.lastChange();
    }

    /** Fills in the registers as they were written, and the wave RAM, neither of which reads back in full. */
    public void describe(BessState state) {
        for (int address = NR10; address < NR52; address++) {
            state.setPort(address, registers[address - NR10]);
        }
        for (int index = 0; index < Wave.RAM_BYTES; index++) {
            state.setPort(WAVE_RAM + index, wave.peekRam(index));
        }
    }

    /** Writes the registers, but starts no channel: the format does not say how far a note has come. */
    public void adopt(BessState state, long now) {
        write(NR52, 0, now);
        write(NR52, state.port(NR52), now);
        for (int address = NR10; address < WAVE_RAM + Wave.RAM_BYTES; address++) {
            boolean triggers = address < NR50 && (address - NR10) % REGISTERS_PER_CHANNEL == 4;
            write(address, state.port(address) & (triggers ? ~Channel.TRIGGER : 0xFF), now);
        }
    }

    /** All that a game can observe. When loading, {@code now} is the state's time. */
    public void transfer(StateStream state, long now) {
        if (!state.isLoading()) {
            catchUpAll(now);
        }
        powered = state.flag(powered);
        state.bytes(registers);
        sequencer.transfer(state, now);
        sweep.transfer(state);
        for (Channel channel : channels) {
            channel.transfer(state, now);
        }
        if (state.isLoading()) {
            time = now;
            settleMixer(mixer.isOn());
        }
    }

    /** The sound that is made but not yet delivered; follows {@link #transfer}. Blank while the output is off. */
    public void transferOutput(StateStream state) {
        output.transfer(state);
        if (state.isLoading() && !mixer.isOn()) {
            output.clear();
        }
    }

    /** Takes the place of {@link #transferOutput} for a state that holds no sound. */
    public void restartOutput(long now) {
        output.clear();
        output.endFrame(now, false);
    }
}
