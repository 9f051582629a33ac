package sixelboy.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Project;

/** The part of a state file that other emulators read and write. */
class BessTest {
    private static GameBoy probe(String name, Model model) throws IOException {
        return new GameBoy(Files.readAllBytes(Project.file("roms/probes/" + name)), model);
    }

    /** A state as another emulator would leave it: without our own part. */
    static byte[] foreignState(GameBoy gameBoy) {
        byte[] state = gameBoy.saveState(1_700_000_000);
        Arrays.fill(state, 0, new EditedState(state).exactEnd(), (byte) 0);
        return state;
    }

    private static int payloadOf(String block, byte[] state) {
        return new String(state, ISO_8859_1).lastIndexOf(block) + 8;
    }

    private static byte[] mapperBlocks(byte[] state) {
        return Arrays.copyOfRange(state, payloadOf("MBC ", state), payloadOf("END ", state));
    }

    private static int[] picture(GameBoy gameBoy) {
        return IntStream.range(0, Frame.WIDTH * Frame.HEIGHT)
                .map(i -> gameBoy.frame().colour(i % Frame.WIDTH, i / Frame.WIDTH))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"saver.gb, DMG", "saver.gb, CGB", "colours.gbc, CGB", "colours.gbc, CGB_C", "blink.gb, DMG"})
    void aGameGoesOnFromItsPortablePart(String name, Model model) throws IOException {
        GameBoy original = probe(name, model);
        original.runFrames(21);
        byte[] state = foreignState(original);
        GameBoy copy = probe(name, GameBoy.modelOfState(state));
        assertThat(copy.loadState(state)).isEqualTo(StateFit.FOREIGN);
        assertThat(copy.model()).isEqualTo(model);
        assertThat(copy.registers()).isEqualTo(original.registers());
        original.runFrames(5);
        copy.runFrames(5);
        assertThat(picture(copy)).isEqualTo(picture(original));
        assertThat(copy.saveBattery(0)).isEqualTo(original.saveBattery(0));
    }

    @Test
    void theCoreBlockHasTheFormatsLayout() throws IOException {
        GameBoy gameBoy = probe("tone.gb", Model.CGB);
        gameBoy.runFrames(10);
        gameBoy.poke(3, 0xD001, 0x5A);
        byte[] state = gameBoy.saveState(0);
        ByteBuffer file = ByteBuffer.wrap(state).order(ByteOrder.LITTLE_ENDIAN);
        int core = payloadOf("CORE", state);
        assertThat(state).endsWith("BESS".getBytes(ISO_8859_1));
        assertThat(file.getInt(state.length - 8)).isEqualTo(payloadOf("NAME", state) - 8);
        assertThat(new String(state, core - 4, 12, ISO_8859_1)).isEqualTo("\320\0\0\0\1\0\1\0CCE ");
        assertThat((int) file.getChar(core + 0x12))
                .isEqualTo(gameBoy.registers().sp());
        assertThat(state[core + 0x18 + 0x40]).isEqualTo((byte) gameBoy.peek(0xFF40));
        assertThat(file.getInt(core + 0x98)).isEqualTo(0x8000);
        assertThat(state[file.getInt(core + 0x9C) + 0x3001]).isEqualTo((byte) 0x5A);
    }

    /** The program writes to each mapper register, and to what that puts at A000. */
    @ParameterizedTest
    @ValueSource(ints = {0x03, 0x06, 0x0D, 0x10, 0x1B, 0x22, 0xFE, 0xFF})
    void everyMapperMovesWithItsState(int type) {
        byte[] rom = new byte[0x20000];
        ByteBuffer program = ByteBuffer.wrap(rom, 0x100, 0x40).order(ByteOrder.LITTLE_ENDIAN);
        int[] writes = {0x2100, 5, 0x0000, 0x0A, 0x6000, 1, 0x4000, type == 0x22 ? 0x40 : 9, 0xA080, 0xC2};
        for (int i = 0; i < writes.length; i += 2) {
            program.put((byte) 0x3E).put((byte) writes[i + 1]).put((byte) 0xEA).putChar((char) writes[i]);
        }
        program.put((byte) 0x76);
        rom[0x147] = (byte) type;
        rom[0x149] = 3;
        rom[5 * 0x4000] = 5;
        var original = new GameBoy(rom, Model.DMG);
        original.runFrames(1);
        byte[] state = foreignState(original);
        var copy = new GameBoy(rom, Model.DMG);
        copy.loadState(state);
        byte[] again = foreignState(copy);
        assertThat(mapperBlocks(again)).isEqualTo(mapperBlocks(state));
        assertThat(copy.peek(0x4000)).isEqualTo(original.peek(0x4000));
        assertThat(copy.saveBattery(1)).isEqualTo(original.saveBattery(1));
    }

    @ParameterizedTest
    @CsvSource({
        "INFO, 0, 88, another game", "CORE, 4, 67, another model", "CORE, 0, 2, unknown version",
                "CORE, 22, 3, damaged",
        "CORE, 104, 0, boot ROM", "CORE, 159, 1, damaged", "CORE, -4, 16, damaged", "'MBC ', 1, 144, damaged",
        "'END ', -8, 88, damaged", "BESS, -8, 88, not a save state"
    })
    void aBadStateIsRefusedAndChangesNothing(String block, int offset, int value, String reason) throws IOException {
        GameBoy gameBoy = probe("saver.gb", Model.DMG);
        byte[] state = foreignState(gameBoy);
        state[payloadOf(block, state) + offset] = (byte) value;
        gameBoy.runFrames(10);
        byte[] before = gameBoy.saveState(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gameBoy.loadState(state))
                .withMessageContaining(reason);
        assertThat(gameBoy.saveState(0)).isEqualTo(before);
    }

    @Test
    void unknownBlocksAreSkippedAndShortMemoriesFilledWithZeros() throws IOException {
        GameBoy gameBoy = probe("saver.gb", Model.DMG);
        gameBoy.poke(GameBoy.ANY_BANK, 0xCFFF, 1);
        gameBoy.poke(GameBoy.ANY_BANK, 0xD000, 2);
        byte[] state = foreignState(gameBoy);
        state[payloadOf("NAME", state) - 8] = 'G';
        state[payloadOf("CORE", state) + 0x99] = 0x10;
        gameBoy.loadState(state);
        assertThat(gameBoy.peek(0xCFFF)).isEqualTo(1);
        assertThat(gameBoy.peek(0xD000)).isZero();
    }
}
