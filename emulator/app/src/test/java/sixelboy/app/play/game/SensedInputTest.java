package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Rewind;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.app.shared.script.Scene;
import sixelboy.app.testing.CameraRom;
import sixelboy.app.testing.TinyRom;
import sixelboy.core.Button;
import sixelboy.testkit.Await;

/** What a camera sees, and the moment of a press: both are played, recorded and rewound like the buttons. */
class SensedInputTest extends GameSandbox {
    private Path script() {
        return home.resolve("played.input");
    }

    private byte[] saveAfter(Path input) throws UserError {
        Emulation replay = Setup.of(rom, null, input).start();
        while (!replay.script().isOver(replay.frames())) {
            replay.step();
        }
        return replay.gameBoy().saveBattery(0);
    }

    /** Notes LY at each joypad interrupt in its battery save. */
    private void writeListener(String enabled) throws IOException {
        TinyRom.write(rom, "3E0A EA0000 2100A0 3E" + enabled + " E0FF FB @0060 F044 22 D9 @0147 03 00 02");
    }

    private void tapEightTimes() throws UserError {
        open(Setup.of(rom, null, null), script(), 0, false);
        for (int tap = 0; tap < 8; tap++) {
            play(0.1);
            buttons.hold(Button.A.mask(), 0);
            buttons.hold(0, 0);
        }
        play(0.1);
        quit();
    }

    @Test
    void pressesComeAtManyLinesAndARecordingRepeatsThem() throws Exception {
        writeListener("10");
        tapEightTimes();

        byte[] lines = Files.readAllBytes(sav);
        assertThat(IntStream.range(0, 8).map(tap -> lines[tap]).distinct().count())
                .isGreaterThan(6);
        assertThat(saveAfter(script())).isEqualTo(lines);
    }

    @Test
    void aGameWithoutThatInterruptWaitsForNoPress() throws Exception {
        writeListener("00");
        tapEightTimes();

        assertThat(script()).content().contains("+a").doesNotContain("moment");
    }

    @Test
    void aScriptPressesBeforeTheFrameUntilItNamesAMoment() throws Exception {
        writeListener("10");
        Files.writeString(script(), "5 +a\n7 -a\n9 +b\n9 moment 9200\n11 -b\n13 +a\n15 -a\n17 moment 0\n17 +a\n19 end");

        assertThat(Arrays.copyOf(saveAfter(script()), 4)).containsExactly(144, 10, 10, 144);
    }

    @Test
    void aChangedPictureIsSeenAndRecordedAndABrokenOneIsNot() throws Exception {
        CameraRom.write(rom);
        Path picture = CameraRom.writePlain(home.resolve("view.png"), 0);
        open(Setup.of(rom, null, null).withCamera(picture), script(), 0, false);
        play(0.3);
        Files.writeString(picture, "half");
        Await.until("a warning", () -> !warnings.isEmpty());
        play(0.3);
        Files.move(CameraRom.writePlain(home.resolve("next.png"), 255), picture, StandardCopyOption.REPLACE_EXISTING);
        String white = Scene.read(picture).word();
        Await.until("the new picture", () -> {
            play(0.1);
            return Files.readString(script()).contains(white);
        });
        play(0.3);
        quit();
        Files.delete(picture);

        assertThat(warnings).singleElement().asString().endsWith("The camera keeps its last picture.");
        assertThat(HexFormat.of().formatHex(Files.readAllBytes(sav), 0x2000, 0x2400))
                .matches("(ff){6,}(00){2,}(ff)*");
        assertThat(saveAfter(script())).isEqualTo(Files.readAllBytes(sav));
    }

    @Test
    void aRewindSeesThePicturesOfThePast() throws Exception {
        Emulation run = Setup.of(CameraRom.write(rom), null, null).start();
        var rewind = new Rewind(run);
        FrameInput white = FrameInput.NONE.withScene(Scene.read(CameraRom.writePlain(home.resolve("w.png"), 255)));
        byte[] then = {};
        while (run.frames() < 60) {
            then = run.frames() == 25 ? run.gameBoy().saveState(0) : then;
            run.hold(run.frames() / 10 % 2 == 0 ? FrameInput.NONE : white);
            rewind.record(run.nextInput());
            run.step();
        }
        rewind.back(35);

        assertThat(run.gameBoy().saveState(0)).isEqualTo(then);
    }
}
