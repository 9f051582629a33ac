package sixelboy.core.audio;

import java.util.Arrays;
import sixelboy.core.Chipsets;
import sixelboy.core.Model;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Section;
import sixelboy.core.base.StateReader;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.StateWriter;
import sixelboy.core.base.Time;

/** A sound unit with a clock, in place of a console. */
final class ApuRig {
    static final int FRAME = 70_224 * Time.DOT;

    final Divider divider = new Divider();
    final Apu apu;
    long now;
    private long resumedAt;

    ApuRig(Model model, boolean shortcuts, boolean output) {
        apu = new Apu(Chipsets.of(model), divider, shortcuts);
        apu.setOutput(output);
        apu.powerOn(0);
    }

    /** Writes pairs of a register's low address byte and a value. */
    ApuRig write(int... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            apu.write(0xFF00 | pairs[i], pairs[i + 1], now);
        }
        return this;
    }

    /** Moves to an M-cycle, counted from the start or the last speed switch. */
    ApuRig at(int cycle) {
        now = resumedAt + ((4L * cycle) << divider.cycleShift());
        return this;
    }

    ApuRig switchSpeedAt(String cycles) {
        for (String cycle : cycles.split(" ", -1)) {
            at(Integer.parseInt(cycle)).resetDivider(!divider.isDoubleSpeed());
            resumedAt = divider.timeOf(0x20004);
        }
        return this;
    }

    int read(int register) {
        return apu.read(0xFF00 | register, now);
    }

    /** As a STOP does: an M-cycle later, and with one more before double speed begins. */
    void resetDivider(boolean doubleSpeed) {
        now += 4L << divider.cycleShift();
        restartDivider(divider.isDoubleSpeed());
        now += doubleSpeed && !divider.isDoubleSpeed() ? 8 : 0;
        restartDivider(doubleSpeed);
    }

    private void restartDivider(boolean doubleSpeed) {
        apu.beforeDividerReset(now);
        divider.set(0, doubleSpeed, now);
        apu.afterDividerReset(now);
    }

    short[] endFrame() {
        apu.endFrame(now);
        var samples = new short[4096];
        return Arrays.copyOf(samples, apu.readSamples(samples));
    }

    /** What the game can observe. */
    byte[] machineState() {
        var bytes = new byte[512];
        transferApu(new StateWriter().begin(bytes));
        return bytes;
    }

    void transfer(byte[] bytes, boolean loading) {
        StateStream state = loading ? new StateReader().begin(bytes) : new StateWriter().begin(bytes);
        now = state.time(now);
        divider.transfer(state);
        transferApu(state);
        apu.transferOutput(state);
    }

    private void transferApu(StateStream state) {
        state.section(Section.APU);
        apu.transfer(state, now);
    }
}
