package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.Program;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.script.InputScript;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Screenshot;

/** The whole program on a real pseudo-terminal, whose other end reads the screen and has the kitty protocol's keys. */
class PlayIT extends PlaySandbox {
    private static final char ENTER = 13;
    private static final char ESCAPE = 27;
    private static final char BACKSPACE = 127;

    private Pty pty;

    @AfterEach
    void closeTerminal() {
        if (pty != null) {
            pty.close();
        }
    }

    /** The window has room for the picture at 1x, and for the side panel. */
    private void play(Object... arguments) throws IOException {
        pty = new Pty(Profile.FOOT, 80, 24, sixelboy(arguments));
    }

    private void playAndWait(Path rom) throws IOException {
        play(rom, "--scale=1");
        awaitRates(pty);
    }

    private void down(char key) {
        pty.type("\033[" + (int) key + (key > ' ' && key < BACKSPACE ? ";1;" + (int) key : "") + "u");
    }

    private void up(char key) {
        pty.type("\033[" + (int) key + ";1:3u");
    }

    private void tap(String keys) {
        for (int i = 0; i < keys.length(); i++) {
            down(keys.charAt(i));
            up(keys.charAt(i));
        }
    }

    private void await(String text) {
        Await.until("'" + text + "'", () -> pty.terminal().shows(text));
    }

    private void await(Screenshot picture) {
        Await.value("the picture", () -> pty.terminal().screenshot().find(picture));
    }

    private void quit() {
        tap("q");
        tap("q");
        assertThat(pty.awaitExit()).isZero();
    }

    private int framesRecorded() throws UserError {
        return InputScript.read(recording()).length().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"menu", "ctrl-c", "TERM", "HUP", "closed window"})
    void everyWayOfLeavingWritesTheVeryLastSave(String way) throws Exception {
        Path rom = rom("probes/saver.gb");
        playAndWait(rom);
        ProcessHandle program = pty.program();
        switch (way) {
            case "menu" -> pty.type("\033[27u\033[27;1:3u\033[A\033[1;1:3A\033[13u\033[13;1:3u");
            case "ctrl-c" -> pty.type("\033[99;5u\033[99;5:3u");
            case "closed window" -> pty.hangUp();
            default -> Finished.run(new ProcessBuilder("sh", "-c", "kill -" + way + " " + program.pid()));
        }

        Await.until(
                "the end", () -> !program.isAlive() || program.info().command().isEmpty());

        Emulation again = Setup.of(rom, null, recording()).start();
        for (int frame = framesRecorded(); frame > 0; frame--) {
            again.step();
        }
        assertThat(home.resolve("saver.sav")).hasBinaryContent(again.gameBoy().saveBattery(0));
    }

    @Test
    void statesUndoAndRewindShowWhatTheRecordingReplays() throws Exception {
        Path rom = rom("probes/buttons.gb");
        Screenshot oneA = buttonsAfter("+a", "-a");
        Screenshot andStart = buttonsAfter("+a", "-a", "+start", "-start");
        playAndWait(rom);
        tap("x");
        await(oneA);
        tap("3k");
        await("State 3 saved");
        tap("" + ENTER);
        await(andStart);
        tap("l");
        await(oneA);
        tap("u");
        await(andStart);
        tap("zz");
        await(buttonsAfter("+a", "-a", "+start", "-start", "+b", "-b", "+b", "-b"));
        down('r');
        await("«« 0 s left");
        await(buttonsAfter());
        up('r');
        tap("" + ENTER);
        Screenshot last = buttonsAfter("+start", "-start");
        await(last);
        quit();
        assertThat(replay(rom).find(last)).isPresent();
    }

    @Test
    void pausedGameSendsNothingAndStepsOneFrameAtATime() throws Exception {
        playAndWait(rom("probes/blink.gb"));
        tap("pxnnn");
        await("Paused");
        tap("1");
        await("State slot 1: empty");
        Await.until("the message to go", () -> !pty.terminal().shows("State slot 1"));
        long sent = pty.terminal().imageBytes();
        tap("2");
        await("State slot 2: empty");
        assertThat(pty.terminal().imageBytes()).isEqualTo(sent);
        quit();
        int end = framesRecorded();
        assertThat(Files.readString(recording())).contains((end - 3) + " +a\n" + (end - 1) + " -a\n");
    }

    @Test
    void lastSessionIsOfferedAndAResetCanBeUndone() throws Exception {
        Path rom = rom("probes/buttons.gb");
        Screenshot oneA = buttonsAfter("+a", "-a");
        playAndWait(rom);
        tap("x");
        await(oneA);
        quit();

        play(rom, "--scale=1");
        await("Press J to resume (");
        tap("j");
        await(oneA);
        tap("pnn");
        pty.type("\033[114;5u\033[114;5:3u");
        await(buttonsAfter());
        tap("u");
        await(oneA);
    }

    @Test
    void capturesAreWrittenWhileTheGameRuns() throws Exception {
        playAndWait(rom("probes/blink.gb"));
        tap("fg");
        await("»» Fast");
        await("● GIF");

        tap("g");
        await("Saved blink-1.gif");
        tap("c");
        await("Saved blink-1.png");
        assertThat(ImageIO.read(home.resolve("blink-1.gif").toFile()).getWidth())
                .isEqualTo(320);
        assertThat(ImageIO.read(home.resolve("blink-1.png").toFile()).getWidth())
                .isEqualTo(640);
    }

    @Test
    void folderOpensTheLibraryAndAnotherGameFollows() throws Exception {
        rom("probes/saver.gb");
        rom("probes/judges.gb");
        play(home, "--scale=1");
        await("2 games");
        tap("sav" + ENTER);
        awaitRates(pty);
        tap("o");
        await("where you left");
        tap("jud" + ENTER);
        await("Judges");
        assertThat(home.resolve("saver.sav")).exists();
        down(BACKSPACE);
        await("The CPU is locked: illegal opcode at $");
        tap("" + ESCAPE);
        await("Continue");
        quit();
    }

    @Test
    void withNoArgumentANewcomerAndAScriptGetAfterglowAndAPlayerTheirGames() throws Exception {
        pty = new Pty(Profile.FOOT, 80, 24, Program.in(home));
        await("Afterglow");
        assertThat(pty.terminal().shows("Favourites")).isFalse();
        quit();

        play(rom("probes/saver.gb"));
        await("Saver");
        quit();
        pty = new Pty(Profile.FOOT, 80, 24, Program.in(home, "--frames=2"));
        assertThat(pty.awaitExit()).isZero();

        pty = new Pty(Profile.FOOT, 80, 24, Program.in(home));
        await("2 games");
        await("Saver");
        tap("" + ESCAPE);
        assertThat(pty.awaitExit()).isZero();
    }

    @Test
    void windowThatIsTooSmallHoldsTheGame() throws Exception {
        pty = new Pty(Profile.FOOT, 30, 6, sixelboy(rom("probes/buttons.gb")));
        await("The window is too small");
        quit();
        assertThat(framesRecorded()).isZero();
    }

    @Test
    void scriptedRunEndsByItselfAndARecordingLeavesTheSaveAlone() throws Exception {
        Path rom = rom("probes/saver.gb");
        play(rom, "--frames=30", "--stats");
        assertThat(pty.awaitExit()).isZero();
        assertThat(pty.terminal().shellText()).contains("30 frames in ");
        assertThat(pty.terminal().changedModes()).isEmpty();
        byte[] save = Files.readAllBytes(home.resolve("saver.sav"));

        play(rom, "--frames=20", "--input=" + Files.copy(recording(), home.resolve("first.input")));
        assertThat(pty.awaitExit()).isZero();
        assertThat(home.resolve("saver.sav")).hasBinaryContent(save);
    }

    @Test
    void forgottenNameOfTheRecordingDoesNotCostTheRom() throws Exception {
        Path rom = rom("probes/blink.gb");
        pty = new Pty(Profile.FOOT, 80, 24, Program.in(home, "--record-input", rom));
        assertThat(pty.awaitExit()).isEqualTo(2);
        assertThat(pty.terminal().shellText()).contains("would be written over");
        assertThat(rom).hasSameBinaryContentAs(Project.file("roms/probes/blink.gb"));
    }

    @Test
    void outputThatIsNoTerminalPointsToDump() throws Exception {
        Finished run = Finished.run(sixelboy());
        assertThat(List.of(run.status(), run.out())).containsExactly(2, "");
        assertThat(run.err()).hasLineCount(1).contains("needs a terminal", "'sixelboy dump'");
    }
}
