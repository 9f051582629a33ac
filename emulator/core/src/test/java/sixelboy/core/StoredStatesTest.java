package sixelboy.core;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Project;

/**
 * States that each version of the format has stored go on with the frames, sound and memory that they did then.
 *
 * <p>A released set is never made again. When the file's version or a section's goes up, add the next number here and
 * run this test, which writes that set and fails once.
 */
class StoredStatesTest {
    private static Path file(int set, String extension) {
        return Project.file("emulator/core/src/test/samples/states-" + set + extension);
    }

    static byte[] stored(int set, StateSample sample) throws IOException {
        try (var zip = new ZipFile(file(set, ".zip").toFile())) {
            return zip.getInputStream(zip.getEntry(sample + ".state")).readAllBytes();
        }
    }

    /** The sound unit's first version had no latch for the sweep's next change. */
    @Test
    void aSweepOfTheFirstVersionOverflowsWhenItDidThen() throws IOException {
        RomBuilder program = new RomBuilder().store(0xFF10, 0x35).store(0xFF12, 0xF0);
        GameBoy gameBoy =
                program.store(0xFF13, 0).store(0xFF14, 0x84).loopForever().start(Model.DMG);
        gameBoy.loadState(Files.readAllBytes(Project.file("emulator/core/src/test/samples/sweep-1.state")));
        gameBoy.runFrames(20);
        assertThat(gameBoy.peek(0xFF26)).isEqualTo(0xF1);
        gameBoy.runFrame();
        assertThat(gameBoy.peek(0xFF26)).isEqualTo(0xF0);
    }

    /** The saver probe counts its frames at C000. These states were made after 100. */
    @ParameterizedTest
    @ValueSource(strings = {"wisdom-tree", "mmm01-menu"})
    void aGameThatVersion1RanWithAnotherMapperGoesOn(String board) throws IOException {
        byte[] probe = Files.readAllBytes(Project.file("roms/probes/saver.gb"));
        ByteBuffer rom = ByteBuffer.allocate(0x20000).put(probe).put(0x149, (byte) 0);
        if (board.equals("wisdom-tree")) {
            rom.put(0x147, (byte) 0).put(0x3000, "WISDOM TREE".getBytes(US_ASCII));
        } else {
            rom.put(0x147, (byte) 1)
                    .put(0x18000, probe, 0, 0x150)
                    .put(0x18147, (byte) 0x11)
                    .put(0x18149, (byte) 0);
        }
        var gameBoy = new GameBoy(rom.array(), Model.DMG);
        gameBoy.loadState(Files.readAllBytes(Project.file("emulator/core/src/test/samples/" + board + "-1.state")));
        int before = gameBoy.peek(0xC000);
        gameBoy.runFrames(20);
        assertThat(before).isGreaterThan(90);
        assertThat(gameBoy.peek(0xC000)).isEqualTo(before + 20);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachGoesOnExactly(int set) throws IOException {
        if (!Files.exists(file(set, ".zip"))) {
            StateSample.writeAll(file(set, ".zip"), file(set, ".tsv"));
            fail("There was no set " + set + ". It has been made: commit it.");
        }
        for (StateSample sample : StateSample.all()) {
            GameBoy gameBoy = sample.start();
            assertThat(gameBoy.loadState(stored(set, sample))).isEqualTo(StateFit.EXACT);
            assertThat(sample + "\t" + StateSample.whatFollows(gameBoy)).isIn(Files.readAllLines(file(set, ".tsv")));
        }
    }
}
