package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ReadOnlyBufferException;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.testkit.Allocation;

/** What a bot presses, reads and hears. */
class BotApiTest {
    /** Keeps the lines of the four action buttons at C000, as they are read: 0 is held. */
    private static GameBoy buttonReader() {
        RomBuilder program = new RomBuilder().store(0xFF00, 0x10);
        return program.op(0xF0, 0x00, 0x2F, 0xE6, 0x0F)
                .storeA(0xC000)
                .op(0x18, -10)
                .start(Model.DMG);
    }

    private static List<Integer> heldInNext(int frames, GameBoy console) {
        List<Integer> held = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            console.runFrames(1);
            held.add(console.peek(0xC000) << 4);
        }
        return held;
    }

    @Test
    void timedPressesOverlapAndLeaveOtherButtonsHeld() {
        GameBoy console = buttonReader();
        console.press(Button.A, 1);
        console.press(Button.B, 3);
        console.press(Button.START);
        assertThat(heldInNext(4, console)).containsExactly(0xB0, 0xA0, 0xA0, 0x80);
        assertThatIllegalArgumentException().isThrownBy(() -> console.press(Button.A, 0));
    }

    @Test
    void aLaterChangeTakesTheTimedPresssPlace() {
        GameBoy console = buttonReader();
        console.press(Button.A, 1);
        console.press(Button.A);
        assertThat(heldInNext(2, console)).containsExactly(0x10, 0x10);
        byte[] state = console.saveState(0);
        console.press(Button.B, 1);
        console.setButtons(Button.B.mask());
        assertThat(heldInNext(2, console)).containsExactly(0x20, 0x20);
        console.press(Button.A, 1);
        console.loadState(state);
        assertThat(heldInNext(2, console)).containsExactly(0x10, 0x10);
    }

    @Test
    void aSnapshotHasTheTimeThatIsLeftOfAPress() {
        GameBoy console = buttonReader();
        console.press(Button.A, 3);
        console.runFrames(1);
        var snapshot = new byte[console.snapshotSize()];
        console.snapshot(snapshot);
        GameBoy other = buttonReader();
        other.press(Button.B, 1);
        other.restore(snapshot);
        assertThat(heldInNext(3, other)).containsExactly(0x10, 0x10, 0);
    }

    @ParameterizedTest
    @EnumSource
    void runFramesGivesThePictureAndAllTheSoundOfSingleFrames(Model model) {
        long heard = 0;
        for (int seed = 0; seed < 12; seed++) {
            var twins =
                    new Twins(new GameBoy(RandomProgram.rom(seed), model), new GameBoy(RandomProgram.rom(seed), model));
            ShortBuffer all = ShortBuffer.allocate(40 * GameBoy.MAX_SAMPLES);
            ShortBuffer each = ShortBuffer.allocate(all.capacity());
            twins.first.onSound(all::put);
            var samples = new short[GameBoy.MAX_SAMPLES];
            for (int count = 1; count <= 7; count++) {
                twins.first.runFrames(count);
                for (int frame = 0; frame < count; frame++) {
                    twins.second.runFrame();
                    each.put(samples, 0, twins.second.readSamples(samples));
                }
                assertThat(twins.first.frame().sameAs(twins.second.frame()))
                        .as("seed %d", seed)
                        .isTrue();
                assertThat(twins.first.clock()).isEqualTo(twins.second.clock());
            }
            assertThat(all.flip()).isEqualTo(each.flip());
            assertThat(all.limit() / 2.0 / GameBoy.SAMPLE_RATE)
                    .isCloseTo((double) twins.first.clock() / GameBoy.CLOCKS_PER_SECOND, within(0.001));
            heard += IntStream.range(0, all.limit())
                    .filter(at -> all.get(at) != 0)
                    .count();
        }
        assertThat(heard).isPositive();
    }

    @Test
    void runFramesDrawsThePictureThatACgbKeepsThroughARestartOfItsLcd() {
        RomBuilder program = new RomBuilder().store(0xFF47, 3).store(0xFFFF, 1);
        for (int frame = 0; frame < 3; frame++) {
            program.store(0xFF0F, 0).op(0x76);
        }
        GameBoy console =
                program.store(0xFF40, 0).store(0xFF40, 0x91).loopForever().start(Model.CGB);
        console.runFrames(4);
        assertThat(console.frame().rgb(0, 0)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void copiesOfTheScreenAndOfMemoryEqualTheirPixelsAndBytes(Model model) {
        var rgb = new int[Frame.PIXELS];
        var memory = new byte[0x10000];
        for (int seed = 0; seed < 4; seed++) {
            var console = new GameBoy(RandomProgram.rom(seed), model);
            console.runFrames(5);
            console.frame().readRgb(rgb);
            assertThat(rgb)
                    .isEqualTo(IntStream.range(0, Frame.PIXELS)
                            .map(at -> console.frame().rgb(at % Frame.WIDTH, at / Frame.WIDTH))
                            .toArray());
            int bank = seed - 1;
            console.readMemory(bank, 3, memory, 1, 0xFFFD);
            assertThat(IntStream.range(3, 0x10000).filter(at -> (memory[at - 2] & 0xFF) != console.peek(bank, at)))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"DMG, 0, 255", "DMG, 1, 170", "DMG, 2, 85", "DMG, 3, 0", "CGB, 1, 192"})
    void greyIsAShadesLevelOrAColoursLuma(Model model, int shade, int level) {
        GameBoy console = new RomBuilder().store(0xFF47, shade).loopForever().start(model);
        console.runFrames(2);
        var grey = new byte[Frame.PIXELS];
        console.frame().readGrey(grey);
        assertThat(grey).startsWith(level).endsWith(level);
    }

    @Test
    void aStepOfABotAllocatesNothing() {
        var console = new GameBoy(RandomProgram.rom(1), Model.CGB);
        var rgb = new int[Frame.PIXELS];
        var grey = new byte[Frame.PIXELS];
        var memory = new byte[0x4000];
        var snapshot = new byte[console.snapshotSize()];
        console.snapshot(snapshot);
        console.onSound(sound -> {});
        Runnable step = () -> {
            console.restore(snapshot);
            console.press(Button.A, 2);
            console.runFrames(4);
            console.frame().readRgb(rgb);
            console.frame().readGrey(grey);
            console.readMemory(0xC000, memory);
        };

        assertThat(Allocation.leastOf(step)).isZero();
    }

    @Test
    void whatIsOutOfRangeIsRefused() {
        GameBoy console = buttonReader();
        Frame frame = console.frame();
        List<ThrowingCallable> outside = List.of(
                () -> frame.rgb(160, 0),
                () -> frame.rgb(-1, 1),
                () -> frame.rgb(0, 144),
                () -> frame.colour(0, -1),
                () -> new Print(new byte[2 * Print.WIDTH], false, false, 0).shade(Print.WIDTH, 0),
                () -> console.readMemory(0xFFFF, new byte[2]),
                () -> console.object(40),
                () -> console.tileMap(2),
                () -> console.tileMap(0).tile(32, 0),
                () -> console.background().tileAt(160, 0));
        outside.forEach(call -> assertThatIndexOutOfBoundsException().isThrownBy(call));
        assertThatIllegalArgumentException().isThrownBy(() -> frame.readGrey(new byte[Frame.PIXELS - 1]));
        assertThatIllegalArgumentException().isThrownBy(() -> frame.readRgb(new int[Frame.PIXELS - 1]));
    }

    @Test
    void nothingThatIsHandedOutOrInReachesIntoTheConsole() {
        byte[] rom = new RomBuilder().store(0xFF47, 3).loopForever().rom();
        var console = new GameBoy(rom, Model.DMG);
        Arrays.fill(rom, (byte) 0);
        Frame before = console.frame().copy();
        TileMap map = console.tileMap(0);
        console.poke(0x9800, 7);
        console.runFrames(2);

        assertThat(console.frame().rgb(0, 0)).isZero();
        assertThat(before.rgb(0, 0)).isEqualTo(0xFFFFFF);
        assertThat(map.tile(0, 0)).isZero();
        assertThatIllegalStateException().isThrownBy(() -> console.frame().copyFrom(before));
        console.onSound(ShortBuffer::array);
        assertThatThrownBy(console::runFrame).isInstanceOf(ReadOnlyBufferException.class);
    }

    @Test
    void objectsAreWhereTheScreenShowsThem() {
        GameBoy console = new RomBuilder()
                .store(0xFF48, 0xFF)
                .store(0xFF40, 0x97)
                .loopForever()
                .start(Model.DMG);
        for (int at = 0; at < 4 * ScreenObject.COUNT; at++) {
            console.poke(0xFE00 + at, at / 4 == 5 ? new int[] {26, 28, 0x41, 0x23}[at % 4] : 0);
        }
        console.poke(0x8400, 0x80);
        console.runFrames(2);

        ScreenObject object = console.object(5);
        assertThat(console.objectsOnScreen()).containsExactly(new ScreenObject(20, 10, 16, 0x41, 0x23));
        assertThat(List.of(object.tileAddress(), object.dmgPalette(), object.cgbPalette()))
                .containsExactly(0x8400, 0, 3);
        assertThat(List.of(object.isFlippedX(), object.isFlippedY(), object.isBehindBackground()))
                .containsExactly(true, false, false);
        assertThat(console.frame().rgb(object.x() + 7, object.y())).isZero();
    }

    @Test
    void layersHaveTheMapsAndPlacesThatTheRegistersGiveThem() {
        RomBuilder program = new RomBuilder().inColour().store(0xFF40, 0xE0);
        GameBoy console = program.store(0xFF43, 250)
                .store(0xFF42, 9)
                .store(0xFF4B, 87)
                .store(0xFF4A, 100)
                .loopForever()
                .start(Model.CGB);
        console.poke(0, 0x9800 + 32, 0x81);
        console.poke(1, 0x9800 + 32, 0x25);
        console.poke(0, 0x9C01, 2);
        console.runFrames(1);

        TileLayer background = console.background();
        assertThat(List.of(background.tileAt(5, 0), background.tileAt(6, 0), background.tileAt(6, 7)))
                .containsExactly(0, 0x81, 0);
        assertThat(background.map().attributes(0, 1)).isEqualTo(0x25);
        assertThat(background.map().tileAddress(0, 1)).isEqualTo(0x8810);
        TileLayer window = console.window();
        assertThat(window.enabled()).isTrue();
        assertThat(window.tileAt(88, 100)).isEqualTo(2);
        assertThat(window.map().tileAddress(1, 0)).isEqualTo(0x9020);
    }
}
