package sixelboy.core.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.Model;

/** The M-cycles at which things happen on real consoles, as Gambatte's, SameSuite's and DocBoy's tests measured them. */
class ApuTimingTest {
    private static final int NR52 = 0x26;
    private static final int PCM12 = 0x76;
    private static final int PCM34 = 0x77;

    private static ApuRig booted(Model model) {
        var rig = new ApuRig(model, true, false);
        rig.divider.set(model != Model.DMG ? 0x1EA0 : 0xABCC, false, 0);
        rig.apu.skipBoot(0);
        return rig;
    }

    private static ApuRig restarted(Model model, int cycle) {
        return booted(model).at(cycle).write(NR52, 0, NR52, 0x80);
    }

    private static void assertFirstHolds(int cycle, IntPredicate observation) {
        assertThat(observation.test(cycle - 1)).as("a cycle early").isFalse();
        assertThat(observation.test(cycle)).as("on time").isTrue();
    }

    @ParameterizedTest
    @CsvSource({"DMG, 132, 384", "CGB_C, 415, 163"})
    void theChimeLeavesItsPhase(Model model, int rises, int falls) {
        IntPredicate high =
                cycle -> booted(model).at(cycle).write(0x12, 0x80, 0x14, 0x80).read(PCM12) != 0;
        assertFirstHolds(rises, high);
        assertFirstHolds(falls, high.negate());
    }

    @ParameterizedTest
    @CsvSource({
        "DMG, 267, 297, 15629", "DMG, 268, 298, 17677", "DMG, 12, 13579, 15629", "DMG, 12, 13580, 32013",
        "CGB_C, 1110, 1140, 16472", "CGB_C, 1111, 1141, 18520", "CGB_C, 12, 14422, 16472", "CGB_C, 12, 14423, 32856"
    })
    void theEnvelopeStepsByPowerOnAndTrigger(Model model, int power, int trigger, int step) {
        assertFirstHolds(step, cycle -> {
            ApuRig rig = restarted(model, power).at(trigger).write(0x16, 0xC0, 0x17, 0x09, 0x18, 0, 0x19, 0x87);
            rig.at(cycle).write(0x17, 0x08);
            return rig.at(cycle + 512).read(PCM12) + rig.at(cycle + 1536).read(PCM12) > 0;
        });
    }

    @ParameterizedTest
    @CsvSource({"DMG, 5387, 13582", "DMG, 5388, 21774", "CGB_C, 6229, 14425", "CGB_C, 6230, 22617"})
    void aTriggerJustBeforeTheSweepsClockMissesIt(Model model, int trigger, int overflow) {
        assertFirstHolds(overflow, cycle -> {
            ApuRig rig = restarted(model, 18).at(trigger).write(0x10, 0x20, 0x12, 0xF0, 0x13, 0, 0x14, 0x87);
            return rig.at(cycle).write(0x10, 0).at(cycle + 100).read(NR52) == 0xF0;
        });
    }

    @ParameterizedTest
    @CsvSource({"DMG, 3340, 9485", "DMG, 3341, 13581", "CGB_C, 4183, 10328", "CGB_C, 4184, 14424"})
    void enablingTheLengthCounterCanClockIt(Model model, int trigger, int end) {
        assertFirstHolds(end, cycle -> {
            ApuRig rig = restarted(model, 18).at(trigger).write(0x16, 0x3D, 0x17, 0xF0, 0x19, 0xC7);
            return rig.at(cycle).read(NR52) == 0xF0;
        });
    }

    /** The STOPs are counted from the end of the one before. */
    @ParameterizedTest
    @CsvSource({
        "51, 0xE0, 418",
        "52, 0xE0, 416",
        "51 3, 0xC0, 430",
        "51 4, 0xC0, 429",
        "51 3 3, 0xE0, 400",
        "51 3 4, 0xE0, 398",
        "51 4 3, 0xE0, 399",
        "51 3 3 3, 0xC0, 421",
        "51 3 3 4, 0xC0, 421",
        "51 3 3 3 3, 0xE0, 383",
        "51 3 3 3 4, 0xE0, 381",
        "51 3 3 4 3, 0xE0, 382"
    })
    void speedSwitchesShiftAPulse(String stops, int pitch, int seventhStep) {
        assertFirstHolds(seventhStep, cycle -> {
            ApuRig rig = restarted(Model.CGB_C, 12).at(37).write(0x12, 0x80, 0x13, pitch, 0x14, 0x87);
            return rig.switchSpeedAt(stops).at(cycle).write(0x14, 0x80).read(PCM12) != 0;
        });
    }

    @ParameterizedTest
    @CsvSource({
        "1022, 0x3A, 12288", "1023, 0x3A, 8192", "48 2045, 0x32, 6143", "48 2046, 0x32, 4095",
        "48 3 1021, 0x2E, 12287", "48 3 1022, 0x2E, 8191", "48 3 3 2045, 0x26, 6143", "48 3 3 3 1021, 0x22, 12288"
    })
    void speedSwitchesClockAndDelayTheSequencer(String stops, int length, int end) {
        assertFirstHolds(end, cycle -> {
            ApuRig rig = new ApuRig(Model.CGB_C, true, false).at(14).write(NR52, 0x80);
            rig.at(34).write(0x16, length, 0x17, 0xF0, 0x19, 0xC7);
            return rig.switchSpeedAt(stops).at(cycle).read(NR52) == 0xF0;
        });
    }

    @ParameterizedTest
    @CsvSource({"0x08, 20, 15", "0x00, 20, 31", "0x09, 20, 29", "0x09, 21, 28", "0x0A, 20, 53", "0x0A, 21, 54"})
    void noiseStartsByThePhaseOfItsClock(int frequency, int trigger, int delay) {
        assertFirstHolds(delay, cycle -> {
            ApuRig rig = restarted(Model.CGB, 0).at(trigger).write(0x21, 0xF0, 0x22, frequency, 0x23, 0x80);
            return rig.at(trigger + cycle).read(PCM34) == 0xF0;
        });
    }

    private static ApuRig inDoubleSpeed() {
        var rig = new ApuRig(Model.CGB, true, false);
        rig.divider.set(20, true, 0);
        return rig.write(NR52, 0x80);
    }

    private static ApuRig triggered(ApuRig rig, int register, int value, String cycles) {
        for (String cycle : cycles.split(" ", -1)) {
            rig.at(Integer.parseInt(cycle)).write(register, value);
        }
        return rig;
    }

    @ParameterizedTest
    @CsvSource({
        "0x11, 25, 262",
        "0x11, 25 28, 262",
        "0x11, 25 35, 266",
        "0x11, 27 31, 270",
        "0x11, 27 36, 266",
        "0x10, 26 34, 158",
        "0x10, 27 35, 188",
        "0x10, 25 30, 178",
        "0x13, 28 32, 734"
    })
    void noiseRestartsByThePhaseOfItsClockAndByTheTriggerBefore(int frequency, String triggers, int firstSound) {
        assertFirstHolds(firstSound, cycle -> {
            ApuRig rig = inDoubleSpeed().write(0x21, 0xF0, 0x22, frequency);
            return triggered(rig, 0x23, 0x80, triggers).at(cycle).read(PCM34) == 0xF0;
        });
    }

    @ParameterizedTest
    @CsvSource({"48, 638", "49, 626", "51, 618"})
    void aNewDivisorWaitsForAStepThatIsDecided(int write, int firstSound) {
        assertFirstHolds(firstSound, cycle -> {
            ApuRig rig = inDoubleSpeed().at(25).write(0x21, 0xF0, 0x22, 0x10, 0x23, 0x80);
            return rig.at(write).write(0x22, 0x13).at(cycle).read(PCM34) == 0xF0;
        });
    }

    @ParameterizedTest
    @CsvSource({"4, 35, 49", "4, 35 37, 49", "4, 35 37 39, 53", "4, 35 46, 57", "3, 35 46, 57", "1, 35 39, 49"})
    void theOverflowCheckWaitsForTheShifter(int shift, String triggers, int stop) {
        assertFirstHolds(stop, cycle -> {
            ApuRig rig = inDoubleSpeed().write(0x10, 0x20 | shift, 0x12, 0xF0, 0x13, 0xF0);
            return triggered(rig, 0x14, 0x87, triggers).at(cycle).read(NR52) == 0xF0;
        });
    }

    @Test
    void aShiftOfZeroPausesTheShifter() {
        assertFirstHolds(315, cycle -> {
            ApuRig rig = inDoubleSpeed().at(35).write(0x10, 0x17, 0x12, 0xF0, 0x13, 0xF1, 0x14, 0x87);
            rig.at(39).write(0x10, 0x10).at(303).write(0x10, 0x17);
            return rig.at(cycle).read(NR52) == 0xF0;
        });
    }

    /** With a shift of 0 the trigger works nothing out. Had the move used the new shift, it would have overflowed. */
    @Test
    void aMoveTakesTheSumThatWasLatched() {
        ApuRig rig = restarted(Model.DMG, 0).at(35).write(0x10, 0x40, 0x12, 0xF0, 0x13, 0xE0, 0x14, 0x87);
        assertThat(rig.at(16_424).write(0x10, 0x41).at(300_000).read(NR52)).isEqualTo(0xF1);
    }

    @Test
    void aSweepThatHasRunOutMovesAsSoonAsItGetsAPeriod() {
        ApuRig rig = restarted(Model.DMG, 0).at(35).write(0x12, 0xF0, 0x13, 0xA0, 0x14, 0x87);
        assertThat(rig.at(40).read(NR52)).isEqualTo(0xF1);
        assertThat(rig.write(0x10, 0x20).at(43).read(NR52)).isEqualTo(0xF0);
    }

    @ParameterizedTest
    @CsvSource({"35, 0", "36, 1", "39, 1"})
    void aRetriggeredWavePlaysTheFirstHalfOfItsLastByte(int retrigger, int sample) {
        ApuRig rig = inDoubleSpeed().write(0x30, 0x12, 0x1A, 0x80, 0x1C, 0x20, 0x1D, 0xFC);
        triggered(rig, 0x1E, 0x87, "30 " + retrigger);
        assertThat(rig.at(retrigger + 6).read(PCM34)).isEqualTo(sample);
    }

    @Test
    void aDmgReachesPlayingWaveRamOnlyDuringAFetch() {
        ApuRig rig = restarted(Model.DMG, 0).write(0x30, 0x10, 0x31, 0x32, 0x1A, 0x80, 0x1D, 0xFD, 0x1E, 0x87);
        assertThat(new int[] {
                    rig.at(3).read(0x3F), rig.at(4).read(0x3F), rig.at(6).read(0x3F)
                })
                .containsExactly(0x10, 0xFF, 0x32);
    }
}
