package sixelboy.core.audio;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.core.Model;

/** Random writes must give the same results however the unit is run. */
class ApuShortcutsTest {
    @ParameterizedTest
    @EnumSource
    void leapingSteppingSilenceAndReloadingAgree(Model model) {
        var random = new Random(model.name().hashCode());
        var plain = new ApuRig(model, false, true);
        var fast = new ApuRig(model, true, true);
        var silent = new ApuRig(model, true, false);
        var reloaded = new ApuRig(model, true, true);
        var saved = new byte[1 << 15];
        for (int frame = 0; frame < 1500; frame++) {
            for (int i = random.nextInt(12); i >= 0; i--) {
                int pause = 4 * random.nextInt(random.nextBoolean() ? 4 : 6000);
                Consumer<ApuRig> action = randomAction(random);
                for (ApuRig rig : List.of(plain, fast, silent, reloaded)) {
                    rig.now += pause;
                    action.accept(rig);
                }
                int register = 0x76 + random.nextInt(2);
                assertEquals(plain.read(register), reloaded.read(register));
            }
            if (frame % 7 == 0) {
                reloaded.transfer(saved, false);
                reloaded = new ApuRig(model, true, true);
                reloaded.transfer(saved, true);
            }
            short[] expected = plain.endFrame();
            assertArrayEquals(expected, fast.endFrame(), "frame " + frame);
            assertArrayEquals(expected, reloaded.endFrame(), "frame " + frame);
            assertEquals(0, silent.endFrame().length);
            assertEquals(plain.apu.lastOutputChange(plain.now), fast.apu.lastOutputChange(fast.now));
            if (frame % 5 == 0) {
                for (ApuRig rig : List.of(fast, silent, reloaded)) {
                    assertArrayEquals(plain.machineState(), rig.machineState(), "frame " + frame);
                }
            }
        }
    }

    private static Consumer<ApuRig> randomAction(Random random) {
        int value = random.nextInt(256);
        int channel = 0x10 + 5 * random.nextInt(4);
        int register = 0x10 + random.nextInt(0x30);
        return switch (random.nextInt(12)) {
            case 0 -> rig -> rig.resetDivider(value % 2 == 0);
            case 1 -> rig -> rig.write(0x26, 0x80, 0x25, value | 0x0F, 0x1A, 0x80);
            case 2, 3 -> rig -> rig.write(channel + 2, value, channel + 4, value | 0x80);
            case 4 -> rig -> rig.write(channel + 3, value | 0xF0, channel + 4, 7);
            case 5 -> rig -> rig.write(0x22, value & 0x3F);
            default -> rig -> rig.write(register, value);
        };
    }
}
