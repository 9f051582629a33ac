package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sixelboy.core.EditedState.section;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import sixelboy.core.SampleProgram.Board;

/** Files of later versions, of other builds, and damaged ones. */
class StateFileTest {
    private static final StateSample SAMPLE = new StateSample(Model.CGB, Board.MBC1);

    private final GameBoy original = SAMPLE.inMidLine();
    private final byte[] state = original.saveState(0);
    private final EditedState edited = new EditedState(state);
    private final GameBoy gameBoy = SAMPLE.start();

    private static byte[] get(Map<String, byte[]> sections, String tag) {
        return Objects.requireNonNull(sections.get(tag));
    }

    @Test
    void sectionsMayComeInAnyOrderAndUnknownOnesAreSkipped() throws IOException {
        byte[] shuffled = edited.withSections(sections -> {
            sections.put("NEXT", section("NEXT", 9, 3, new byte[3]));
            sections.put("CPU ", sections.remove("CPU "));
        });
        assertThat(gameBoy.loadState(shuffled)).isEqualTo(StateFit.EXACT);
        assertThat(gameBoy.saveState(0)).isEqualTo(state);
        assertThat(gameBoy.frame().sameAs(original.frame())).isTrue();
    }

    @Test
    void aMissingSectionLeavesItsUnitAsAtPowerOn() throws IOException {
        gameBoy.runFrames(30);
        assertThat(gameBoy.peek(0xFF06)).isEqualTo(0x37);
        assertThat(gameBoy.loadState(edited.withSections(sections -> sections.remove("TIMR"))))
                .isEqualTo(StateFit.EXACT);
        assertThat(gameBoy.peek(0xFF06)).isZero();
        assertThat(gameBoy.registers()).isEqualTo(original.registers());
    }

    @Test
    void aLaterVersionOfTheFileOrOfASectionLoadsFromBess() throws IOException {
        byte[] laterFile =
                new EditedState(edited.withExactPart(new byte[99])).withHeader(header -> header.put(8, (byte) 3));
        byte[] laterSection =
                edited.withSections(sections -> sections.put("PPU ", section("PPU ", 99, 0, new byte[0])));
        for (byte[] later : List.of(laterFile, laterSection)) {
            GameBoy loading = SAMPLE.start();
            assertThat(GameBoy.modelOfState(later)).isEqualTo(Model.CGB);
            assertThat(loading.loadState(later)).isEqualTo(StateFit.FALLBACK);
            assertThat(loading.registers()).isEqualTo(original.registers());
            assertThat(loading.saveBattery(0)).isEqualTo(original.saveBattery(0));
            later[later.length - 500] ^= 1;
            assertRefused(later, "it is damaged");
        }
    }

    @Test
    void aStateOfAnotherGameOrModelIsRefused() {
        assertRefused(new GameBoy(RandomProgram.rom(2), Model.CGB).saveState(0), "another game");
        assertRefused(new GameBoy(SampleProgram.rom(Board.MBC1, true, false), Model.DMG).saveState(0), "another model");
        assertRefused(edited.withHeader(header -> header.put(10, (byte) 77)), "does not have");
        assertRefused(new byte[100], "not a save state");
        assertThat(gameBoy.isOfThisRom(new byte[100])).isFalse();
    }

    @Test
    void aDamagedFileIsRefused() throws IOException {
        var damaged = new ArrayList<byte[]>();
        damaged.add(edited.withHeader(file -> file.put(1000, (byte) ~state[1000])));
        damaged.add(Arrays.copyOf(state, 5000));
        for (int version : new int[] {0, 1}) {
            damaged.add(edited.withHeader(header -> header.put(8, (byte) version)));
        }
        for (int length : new int[] {-1, 0, 100, state.length, Integer.MAX_VALUE}) {
            damaged.add(edited.withHeader(header -> header.putInt(16, length)));
        }
        damaged.add(edited.withExactPart(new byte[5000]));
        List<Consumer<Map<String, byte[]>>> edits = List.of(
                Map::clear,
                sections -> sections.put("bomb", section("BOMB", 1, 20 << 20, new byte[20 << 20])),
                sections -> sections.put("twice", get(sections, "TIMR")),
                sections -> sections.put("cut", new byte[9]),
                sections -> sections.put("long", section("LONG", 1, Integer.MAX_VALUE, new byte[5])),
                sections -> sections.put("negative", section("LESS", 1, -10, new byte[0])),
                sections -> sections.put("JOYP", section("JOYP", 1, 1, new byte[1])),
                sections -> sections.put("JOYP", section("JOYP", 1, 3, new byte[3])),
                sections -> sections.put("JOYP", section("JOYP", 0, 2, new byte[2])),
                sections -> Arrays.fill(get(sections, "APU "), 10, 100, (byte) 0x7F));
        for (Consumer<Map<String, byte[]>> edit : edits) {
            damaged.add(edited.withSections(edit));
        }
        damaged.forEach(file -> assertRefused(file, "it is damaged"));
    }

    @Test
    void aStateOfAnotherBuildLoadsWhenAskedTo() throws IOException {
        byte[] later = edited.withHeader(header -> header.put(8, (byte) 3));
        Map<byte[], StateFit> fits = Map.of(
                state,
                StateFit.EXACT,
                StoredStatesTest.stored(1, SAMPLE),
                StateFit.EXACT,
                later,
                StateFit.FALLBACK,
                BessTest.foreignState(original),
                StateFit.FOREIGN);
        fits.forEach((file, fit) -> {
            GameBoy rebuilt = rebuilt(0x14F, 1);
            assertThat(gameBoy.isOfThisRom(file)).isTrue();
            assertThat(rebuilt.isOfThisRom(file)).isFalse();
            assertThatIllegalArgumentException().isThrownBy(() -> rebuilt.loadState(file));
            assertThat(rebuilt.loadStateOfOtherBuild(file)).isEqualTo(fit);
            assertThat(rebuilt.registers()).isEqualTo(original.registers());
            assertDoesNotFit(rebuilt(0x149, 2), file);
        });
        assertDoesNotFit(rebuilt(0x147, 0xFF), state);
        assertDoesNotFit(rebuilt(0x147, 0x1B), StoredStatesTest.stored(1, SAMPLE));
    }

    private static GameBoy rebuilt(int address, int value) {
        byte[] rom = SampleProgram.rom(Board.MBC1, true, false);
        rom[0x14E]++;
        rom[address] = (byte) value;
        return new GameBoy(rom, Model.CGB);
    }

    private static void assertDoesNotFit(GameBoy rebuilt, byte[] file) {
        byte[] before = rebuilt.saveState(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rebuilt.loadStateOfOtherBuild(file))
                .withMessageContaining("another mapper or RAM size");
        assertThat(rebuilt.saveState(0)).isEqualTo(before);
    }

    private void assertRefused(byte[] file, String reason) {
        gameBoy.runFrame();
        byte[] before = gameBoy.saveState(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gameBoy.loadState(file))
                .withMessageContaining(reason);
        assertThat(gameBoy.saveState(0)).isEqualTo(before);
    }
}
