package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.PackedBytes;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

class TestCommandTest {
    private static final Path JUDGES = Project.file("roms/probes/judges.gb");
    private static final Path SAVER = Project.file("roms/probes/saver.gb");

    @TempDir
    Path folder;

    @Test
    void aMissingReferenceFailsUntilItIsMadeOnPurpose() {
        assertThat(failure(JUDGES, "--frames=60", "--expect", reference())).contains("is missing", "--update");
        assertThat(reference()).doesNotExist();

        assertThat(succeed("test", JUDGES, "--frames=60", "--expect", reference(), "--update"))
                .contains("Created");
        assertThat(succeed("test", JUDGES, "--frames=60", "--expect", reference()))
                .contains("1 passed, 0 failed");
    }

    @Test
    void aWrongScreenGivesCountBoxAndPictures() throws IOException {
        succeed("dump", JUDGES, "--frames=10", "-o", reference());

        assertThat(failure(JUDGES, "--frames=60", "--expect", reference()))
                .contains("64 pixels differ, in the 8x8 box from (8,8) to (15,15)", "0 passed, 1 failed")
                .doesNotContain("palette");

        Screenshot actual = Screenshot.read(folder.resolve("out/ref.actual.png"));
        Screenshot sideBySide = Screenshot.read(folder.resolve("out/ref.diff.png"));
        assertThat(actual.rgb(8, 8)).isZero();
        assertThat(sideBySide.find(Screenshot.read(reference()).scaled(2))).hasValue(new Screenshot.Point(8, 26));
        assertThat(sideBySide.find(actual.scaled(2))).hasValue(new Screenshot.Point(336, 26));
        assertThat(sideBySide.find(new Screenshot(16, 16, (x, y) -> 0xFF2040))).hasValue(new Screenshot.Point(680, 42));
    }

    @Test
    void anotherPaletteIsRecognisedAndItsCureWorks() {
        Path game = Project.file("roms/afterglow.gb");
        succeed("dump", game, "--model=dmg", "--frames=60", "--palette=classic", "-o", reference());

        String report = failure(game, "--model=dmg", "--frames=60", "--expect", reference());

        assertThat(report).contains("Only the palette differs");
        String cure = report.replaceAll("(?s).*the palette '(.*?)'.*", "$1");
        succeed("test", game, "--model=dmg", "--frames=60", "--palette", cure, "--expect", reference());
    }

    @Test
    void updatingKeepsTheScaleAndLeavesARightReferenceUntouched() throws IOException {
        succeed("dump", JUDGES, "--frames=10", "--scale=3", "-o", reference());

        assertThat(succeed("test", JUDGES, "--frames=60", "--expect", reference(), "--update"))
                .contains("Updated");
        assertThat(Screenshot.read(reference()).width()).isEqualTo(480);

        Files.setLastModifiedTime(reference(), FileTime.fromMillis(0));
        succeed("test", JUDGES, "--frames=60", "--expect", reference(), "--update");
        assertThat(Files.getLastModifiedTime(reference()).toMillis()).isZero();
    }

    @Test
    void updatingNeverReplacesAnotherKindOfFileOrKeepsAFailedRun() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(refusal("test", JUDGES, "--frames=1", "--expect", notes, "--update"))
                .contains("not updated");
        failure(JUDGES, "--until-label=Failed", "--frames=60", "--expect", reference(), "--update");
        assertThat(failure(JUDGES, "--mooneye", "--input", script("0 +b"), "--expect", reference(), "--update"))
                .contains("not updated from a run that fails");

        assertThat(notes).hasContent("mine");
        assertThat(reference()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --mooneye                                       | but found 42 42 42 42 42 42
            --until-breakpoint --expect-memory=wResult=DEAD | Expected DE AD at wResult, but found FF FF
            --until-label=Passed                            | Frame 99: Timed out waiting for Passed
            --until-label=Done --expect-serial=Passed       | The ROM sent 'Failed\\n'
            --until-serial=Passed                           | The ROM sent 'Failed\\n'
            --until-memory=C002=BEEF                        | Memory holds FF FF
            """)
    void eachJudgePassesFailsAndNoticesALockUp(String options, String fault) throws IOException {
        Object[] judge = (options + " --frames=99").split(" ", -1);

        succeed(join(new Object[] {"test", JUDGES}, judge));
        assertThat(failure(join(new Object[] {JUDGES, "--input", script("0 +b")}, judge)))
                .contains(fault);
        assertThat(failure(join(new Object[] {JUDGES, "--input", script("0 +select")}, judge)))
                .contains("locked up");
    }

    @Test
    void aLockUpFailsEvenWhereTheScreenIsRight() throws IOException {
        succeed("dump", JUDGES, "--frames=20", "-o", reference());

        assertThat(failure(JUDGES, "--frames=20", "--input", script("0 +select"), "--expect", reference()))
                .contains("locked up on the illegal opcode $D3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--frames=1", "--expect-memory=C000=00", "--until-serial=", "--until-serial=a --until-breakpoint"
            })
    void aCheckThatMeansNothingIsRefused(String options) {
        refusal(join(new Object[] {"test", JUDGES}, options.split(" ", -1)));
    }

    @Test
    void aStateGivesTheModelAndTheStart() throws UserError, IOException {
        GameBoy gameBoy = Rom.read(SAVER).start(Model.CGB_C, null);
        gameBoy.runFrames(50);
        Path state = Files.write(folder.resolve("a.state"), gameBoy.saveState(0));

        succeed(
                "test",
                SAVER,
                "--state",
                state,
                "--frames=5",
                "--expect-memory=A000=" + Wording.hex(gameBoy.peek(0xC000) + 5, 2));

        assertThat(refusal("test", JUDGES, "--state", state, "--mooneye")).contains("another game");
        assertThat(refusal("test", SAVER, "--state", state, "--model=dmg", "--mooneye"))
                .contains("another model");
    }

    @Test
    void aSaveBesideTheRomIsNeitherReadNorWritten() throws UserError, IOException {
        GameBoy gameBoy = Rom.read(SAVER).start(Model.DMG, null);
        gameBoy.runFrames(50);
        Path rom = Files.copy(SAVER, folder.resolve("saver.gb"));
        Path save = Files.write(folder.resolve("saver.sav"), gameBoy.saveBattery(0));

        succeed("test", rom, "--frames=200", "--expect-memory=C004=00000000");

        assertThat(save).hasBinaryContent(gameBoy.saveBattery(0));
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aNamedSaveIsReadAndNeverWritten() throws UserError, IOException {
        GameBoy gameBoy = Rom.read(SAVER).start(Model.DMG, null);
        gameBoy.runFrames(50);
        Path save = Files.write(folder.resolve("a.sav"), gameBoy.saveBattery(0));
        String loaded = "--expect-memory=C004=" + Wording.hex(gameBoy.peek(0xA000), 2);

        succeed("test", SAVER, "--save", save, "--frames=20", loaded);
        succeed("test", SAVER, "--save", save, "--input", recordingWithSave(new byte[0]), "--frames=20", loaded);

        assertThat(save).hasBinaryContent(gameBoy.saveBattery(0));
        assertThat(refusal("test", JUDGES, "--save", save, "--mooneye")).contains("not a battery save for");
    }

    @Test
    void aRecordingWithASaveOutlivesARebuildButALaterStateDoesNot() throws UserError, IOException {
        byte[] bytes = Files.readAllBytes(SAVER);
        bytes[bytes.length - 1]--;
        Path rebuilt = Files.write(folder.resolve("saver.gb"), bytes);
        GameBoy end = Rom.read(SAVER).start(Model.DMG, null);
        end.runFrames(50);
        String loaded = "--expect-memory=C004=" + Wording.hex(end.peek(0xA000), 2);

        succeed("test", rebuilt, "--input", recordingWithSave(end.saveBattery(0)), "--frames=20", loaded);

        Path later = script("0 state " + PackedBytes.pack(end.saveState(0)));
        assertThat(refusal("test", rebuilt, "--input", later, "--mooneye")).contains("line 1", "another build");
    }

    @Test
    void aBootRomRunsFirst() throws IOException {
        byte[] code = new byte[256];
        code[0] = 0x40;
        Path boot = Files.write(folder.resolve("boot.bin"), code);

        succeed("test", JUDGES, "--boot-rom", boot, "--until-breakpoint", "--frames=1", "--expect-memory=0000=4000");
        assertThat(refusal("test", JUDGES, "--boot-rom", boot, "--model=cgb", "--mooneye"))
                .contains("2304 bytes");
    }

    private Path recordingWithSave(byte[] save) throws UserError, IOException {
        GameBoy switchedOn = Rom.read(SAVER).start(Model.DMG, null);
        switchedOn.loadBattery(save, 0);
        return script("0 state " + PackedBytes.pack(switchedOn.saveState(0)));
    }

    private Path reference() {
        return folder.resolve("ref.png");
    }

    private Path script(String text) throws IOException {
        return Files.writeString(folder.resolve("a.input"), text);
    }

    private String failure(Object... arguments) {
        Finished test = sixelboy(join(new Object[] {"test", "--output-dir", folder.resolve("out")}, arguments));
        assertThat(test.status()).as("%s", test).isOne();
        return test.out();
    }

    private static Object[] join(Object[] first, Object[] second) {
        return Stream.concat(Stream.of(first), Stream.of(second)).toArray();
    }
}
