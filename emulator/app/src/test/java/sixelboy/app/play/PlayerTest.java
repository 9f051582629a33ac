package sixelboy.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.jline.terminal.Size;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.game.CounterRom;
import sixelboy.app.play.game.FakeClock;
import sixelboy.app.play.game.GameSandbox;
import sixelboy.app.play.game.Launch;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.input.MouseEvent;
import sixelboy.terminal.session.Console;
import sixelboy.terminal.session.Session;
import sixelboy.testkit.Await;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Screenshot;

/** Keys, menus and the screen around a game, on a fake clock and a modelled terminal. */
class PlayerTest extends GameSandbox {
    private final Messages messages = new Messages(clock::nanos);
    private final Disk playersDisk = new Disk(messages);
    private final FakeClock time = new FakeClock(START, playersDisk);
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private final ModelTerminal terminal = new ModelTerminal(Profile.FOOT, 100, 30, replies::add);
    private volatile Console.Size size = new Console.Size(100, 30, 0, 0);
    private Console.Listener window;
    private Session session;
    private Display display;
    private Player player;
    private Path recording;
    private Setup.Plugged plugged;

    @BeforeEach
    void openTerminal() throws IOException, UserError {
        settings = Settings.load(folders, playersDisk);
        settings.override(Setting.REWIND, false);
        session = Session.open(new Wiring(), Map.of());
        display = new Display(session, Graphics.AUTO, Frame.WIDTH, Frame.HEIGHT);
    }

    @AfterEach
    void closeTerminal() throws UserError {
        session.input().post(new Event.Close());
        player.close();
        display.close();
        session.close();
        playersDisk.close();
    }

    private void start() throws Exception {
        start(false);
    }

    private void start(boolean watching) throws Exception {
        if (player != null) {
            player.close();
        }
        var launch = new Launch(Setup.of(rom, null, null).with(plugged), recording, 0, false);
        player = new Player(
                session,
                display,
                Graphics.AUTO,
                settings,
                Access.OWNER,
                playersDisk,
                messages,
                time,
                pads -> Devices.none(),
                launch);
        if (watching) {
            player.watchRom();
        }
        player.open(Rom.read(rom), List.of());
        time.awaitSleeper();
        pass(0);
    }

    private void pass(double seconds) throws Exception {
        player.turn();
        time.pass(Duration.ofMillis(Math.round(seconds * 1000)));
        player.turn();
    }

    private void post(String key) {
        Chord chord = Chord.parse(key);
        boolean types = chord.key().isCharacter() && chord.modifiers() == 0;
        KeyEvent press = types ? KeyEvent.typing(chord.key().code()) : KeyEvent.press(chord.key(), chord.modifiers());
        session.input().post(press);
        session.input().post(press.as(KeyEvent.Action.RELEASE));
    }

    private void press(String... keys) throws Exception {
        for (String key : keys) {
            post(key);
            pass(0);
        }
    }

    /** The debugger has the thread until it is left, so all that is typed in it is typed ahead. */
    private void debug(String... lines) throws Exception {
        post("F9");
        for (String line : lines) {
            line.chars().forEach(letter -> post(letter == '\t' ? "Tab" : letter == ' ' ? "Space" : "" + (char) letter));
            post("Enter");
        }
        press("F9");
    }

    @Test
    void theMenuLinksASecondConsoleWhoseKeysAreThoseOfActionsThatAreOffUntilItIsUnplugged() throws Exception {
        start();
        pass(0.5);
        press("Esc", "End", "Up", "Up", "Enter");
        await("Second console");
        press("Enter");
        pass(0.5);
        await("Keys on 1");
        press("t", "F5");
        pass(2);
        await("Save state is off while linked");
        assertThat(CounterRom.saves(rom.resolveSibling("game-player2.sav"))).isEqualTo(1);
        press("e", "t");
        pass(2);
        await("Keys on 2");
        assertThat(savesOnDisk()).isEqualTo(1);

        press("Esc", "Down", "Down", "Enter");
        pass(0.5);
        press("t");
        await("States");
    }

    /** Goes to the settings, whose first rows are the game's own. */
    private void openSettings() throws Exception {
        press("Esc");
        await("Settings…");
        List<String> lines = terminal.lines();
        String line = lines.stream()
                .filter(row -> row.contains("Settings…"))
                .findFirst()
                .orElseThrow();
        session.input()
                .post(new MouseEvent(
                        MouseEvent.Action.PRESS,
                        MouseEvent.Button.LEFT,
                        line.indexOf("Settings…"),
                        lines.indexOf(line),
                        0));
        pass(0);
        await("This game");
    }

    private Model model() {
        return player.game().thread().status().model();
    }

    @Test
    void aGameKeepsItsOwnConsoleAndPaletteAndChangingBackLosesNothing() throws Exception {
        start();
        pass(0.5);
        press("x");
        pass(0.5);
        openSettings();
        press("Right", "Down", "Down", "Left");
        assertThat(model()).isEqualTo(Model.CGB_C);
        assertThat(player.game().hasCarriedOn()).isFalse();
        press("Delete");
        assertThat(model()).isEqualTo(Model.DMG);
        assertThat(player.game().hasCarriedOn()).isTrue();
        press("Left", "Left");

        Path first = rom;
        rom = writeRom("roms/other.gb", "OTHER", 0);
        start();
        assertThat(model()).isEqualTo(Model.DMG);
        assertThat(settings.palette()).isEqualTo(Palette.DEFAULT);
        rom = first;
        start();
        assertThat(model()).isEqualTo(Model.CGB);
        assertThat(settings.palette().name()).isEqualTo("classic");
        assertThat(folders.settingsFile()).doesNotExist();
    }

    @Test
    void aColourOnlyGamePassesOverADefaultConsoleAndExplainsAFlag() throws Exception {
        byte[] bytes = Files.readAllBytes(rom);
        bytes[0x143] = (byte) 0xC0;
        Files.write(rom, bytes);
        settings.set(Setting.MODEL, "dmg");
        start();
        assertThat(model()).isEqualTo(Model.CGB);
        settings.override(Setting.MODEL, "dmg");
        start();
        await("needs a Game Boy Color");
    }

    private void writePatchBeside() throws IOException {
        Files.write(rom.resolveSibling("game.ips"), "PATCH\0\177\177\0\1xEOF".getBytes(UTF_8));
    }

    private boolean isPatched() {
        return player.game().rom().bytes()[0x7F7F] == 'x';
    }

    @Test
    void aPatchBesideANewGameIsAppliedButNotToARecordingNorIfItDoesNotFit() throws Exception {
        writePatchBeside();
        start();
        await("Patched with game.ips");
        assertThat(isPatched()).isTrue();

        recording = home.resolve("played.input");
        start();
        assertThat(isPatched()).isFalse();

        recording = null;
        Files.writeString(rom.resolveSibling("game.ips"), "PATCH");
        start();
        await("The patch is skipped: game.ips");
        assertThat(isPatched()).isFalse();
    }

    @Test
    void aPatchBesideAGameWithASaveIsAskedAboutOnceAndCanBeSwitched() throws Exception {
        start();
        pass(0.5);
        press("x");
        pass(2);
        writePatchBeside();
        player.open(Rom.read(rom), List.of());
        pass(0);
        await("Apply the patch?");
        press("Enter");
        start();
        assertThat(isPatched()).isFalse();

        openSettings();
        press("Down", "Down", "Down", "Enter");
        assertThat(isPatched()).isTrue();
        start();
        assertThat(isPatched()).isTrue();
        press("z");
        pass(0.5);
        press("x");
        pass(2);
        assertThat(CounterRom.saves(rom.resolveSibling("game+game.sav"))).isEqualTo(2);
        assertThat(savesOnDisk()).isEqualTo(1);
    }

    @Test
    void aLinkedGameCarriesOnWithoutWaitingForAKey() throws Exception {
        start();
        pass(0.5);
        press("x");
        pass(0.5);
        plugged = new Setup.SecondConsole(Setup.of(rom, null, null), 0);
        start();
        assertThat(player.game().hasCarriedOn()).isTrue();
        assertThat(framesIn(1)).isPositive();
    }

    @Test
    void aPrintIsShownAndNeitherTheDebuggerNorAStateRepeatsIt() throws Exception {
        Path prints = home.resolve("prints");
        plugged = new Setup.PrinterInto(prints);
        rom = Files.copy(Project.file("roms/probes/printer.gb"), home.resolve("printer.gb"));
        settings.override(Setting.REWIND, true);
        start();
        pass(0.5);
        press("x");
        pass(0.5);
        press("F5");
        pass(3);
        playersDisk.drain();
        pass(0);
        await("printer-print-1.png");
        long frames = player.game().thread().frames();
        pass(1);
        assertThat(player.game().thread().frames())
                .as("frames behind the sheet")
                .isEqualTo(frames);

        press("Esc");
        debug("reverse $c000", "frame 250");
        press("F8");
        pass(4);
        player.close();
        assertThat(prints.toFile().list()).containsExactly("printer-print-1.png");
    }

    @Test
    void inTheDebuggerSavingGoesOnAndAChangeCanBeUndone() throws Exception {
        start();
        pass(0.5);
        press("x");
        pass(2);
        debug("frame 5", "se\t[$a000] = 41", "frame 70");
        assertThat(savesOnDisk()).isEqualTo(42);
        assertThat(framesIn(1)).isPositive();

        press("u");
        assertThat(savesOnDisk()).isEqualTo(1);
    }

    @Test
    void whatTheGameSavesBetweenTwoOfADebugfilesStopsIsWritten() throws Exception {
        Files.writeString(rom.resolveSibling("game.dbg"), "@debugfile 1\n$16E,$172 x: break\n");
        start();
        pass(0.5);
        debug("set pc $16e", "continue", "continue");
        pass(2);

        assertThat(savesOnDisk()).isEqualTo(1);
    }

    @Test
    void runningBackwardsAcrossASaveInTheDebuggerLosesNeitherItNorTheRecording() throws Exception {
        recording = home.resolve("run.input");
        settings.override(Setting.REWIND, true);
        start();
        pass(1);
        press("x");
        pass(2);
        debug("reverse $a000", "backstep 9000");
        pass(1);
        assertThat(savesOnDisk()).isEqualTo(1);
        assertThat(player.game().history().nextToUndo().orElseThrow().label()).isEqualTo("before a rewind");

        debug("step 3", "set e 0", "", "frame 2", "backstep");
        pass(0.5);
        press("p");
        IndexedImage end = player.game().thread().status().still();
        player.close();
        Emulation replay = Setup.of(rom, null, recording).start();
        replay.wantPicturesFrom(0);
        while (!replay.script().isOver(replay.frames())) {
            replay.step();
        }
        assertThat(CounterRom.frames(settings.painter().paint(replay.gameBoy().frame())))
                .isEqualTo(CounterRom.frames(end))
                .isLessThan(40);
    }

    @Test
    void theDebuggersScreenShowsTheCodeAndCtrlCStopsARunButNotTheProgram() throws Exception {
        start();
        pass(1);
        Future<?> debugging = CompletableFuture.runAsync(() -> {
            post("F9");
            assertThatCode(player::turn).doesNotThrowAnyException();
        });
        await("Registers");
        await("ldh a, [rLY]");
        post("F5");
        await("Running.");
        replies.add("\3");
        await("Stopped.");
        post("F2");
        post("Shift+Right");
        await("tiles: $8010 tile $01");
        session.input().post(new Event.Close());
        debugging.get();

        assertThat(player.turn()).isFalse();
    }

    private void await(String text) {
        Await.until("'" + text + "'", () -> terminal.shows(text));
    }

    private long framesIn(double seconds) throws Exception {
        long before = player.game().thread().frames();
        pass(seconds);
        return player.game().thread().frames() - before;
    }

    @Test
    void aRebuiltRomIsReloadedAndOneKeyReplaysTheInputOnIt() throws Exception {
        byte[] bytes = Files.readAllBytes(Project.file("roms/probes/buttons.gb"));
        Files.write(rom, bytes);
        start(true);
        pass(0.5);
        press("x");
        pass(0.5);
        long played = player.game().thread().frames();

        rebuild(bytes);
        rebuild(bytes);
        await("Press J to replay");
        press("j");
        Await.until("the replay", () -> shows("Replayed " + played + " frames"));
        assertThat(framesIn(1)).isZero();

        rebuild(bytes);
        press("j");
        OpenGame game = player.game();
        game.acts().saveState(1);
        game.thread().awaitCommands();
        playersDisk.drain();
        var console = new GameBoy(bytes, Model.DMG);
        console.loadState(game.state(1).bytes());
        assertThat(console.peek(0xC005)).as("presses of A").isOne();
    }

    @Test
    void anUnfinishedBuildIsNotLoadedAndReloadingKeepsTheSave() throws Exception {
        byte[] bytes = Files.readAllBytes(Project.file("roms/probes/saver.gb"));
        Files.write(rom, bytes);
        start(true);
        pass(0.5);
        OpenGame first = player.game();

        Files.delete(rom);
        Await.until("a missing ROM", () -> shows("Not reloaded: Cannot read"));
        Files.write(rom, Arrays.copyOf(bytes, 0x200));
        Await.until("half a ROM", () -> shows("shorter than its header says"));
        byte[] unfixed = bytes.clone();
        Arrays.fill(unfixed, 0x104, 0x150, (byte) 0);
        Files.write(rom, unfixed);
        Await.until("a ROM that is linked but not fixed", () -> shows("no header yet"));
        assertThat(player.game()).isSameAs(first);

        rebuild(bytes);
        byte[] save = Files.readAllBytes(sav);
        assertThat((int) save[0]).as("frames that the game has counted").isBetween(20, 31);
        press("j");
        Await.until("the replay", () -> shows("Replayed"));
        player.close();
        assertThat(sav).hasBinaryContent(save);
    }

    private void rebuild(byte[] bytes) throws Exception {
        OpenGame before = player.game();
        bytes[bytes.length - 1]--;
        Files.write(rom, bytes);
        Await.until("the reload", () -> shows("") && !before.equals(player.game()));
        time.awaitSleeper();
    }

    private boolean shows(String text) {
        try {
            player.turn();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
        return terminal.shows(text);
    }

    @Test
    void aGameThatCarriesOnWaitsForTheFirstKeyWhichThenCounts() throws Exception {
        start();
        pass(1);
        start();
        press("LeftAlt");
        assertThat(framesIn(60)).isZero();
        await("Any key carries on");

        press("x");
        assertThat(framesIn(2)).isBetween(119L, 120L);
        assertThat(savesOnDisk()).isEqualTo(1);
        Await.until("the prompt to go", () -> !terminal.shows("Any key"));
    }

    @Test
    void pauseAsTheFirstKeyLetsTheGameGo() throws Exception {
        start();
        pass(1);
        start();
        press("p");

        assertThat(framesIn(1)).isPositive();
    }

    @Test
    void hotkeysSetTheSpeedAndMenusHoldTheGame() throws Exception {
        start();
        press("f");
        assertThat(framesIn(1)).isBetween(236L, 240L);
        await("»» Fast");
        press("f", "d");
        assertThat(framesIn(1)).isBetween(29L, 30L);
        press("Escape");
        assertThat(framesIn(1)).isZero();
        press("Escape", "d", "p");
        long paused = player.game().thread().frames();
        press("n", "n");
        pass(1);
        assertThat(player.game().thread().frames()).isEqualTo(paused + 2);
    }

    @Test
    void escapeAndKKOverwritesNoSlot() throws Exception {
        start();
        press("Escape", "k", "k");

        await("› Reset");
        assertThat(filesEnding("slot-1.state")).isEmpty();
    }

    @Test
    void escapeAndKKThatArriveTogetherOverwriteNoSlot() throws Exception {
        start();
        press("Alt+k", "k");

        await("› Quit");
        assertThat(filesEnding("slot-1.state")).isEmpty();
    }

    @Test
    void theWindowIsNamedAndTheRatesAreOneKeyAway() throws Exception {
        start();
        press("p");
        await("Paused");
        Await.until("the title", () -> terminal.title().equals("Game - Sixelboy"));
        assertThat(terminal.shows("fps")).isFalse();
        press("F3");
        await(" fps");
        press("%");
        Await.until("the rates to go", () -> !terminal.shows("fps"));
    }

    @Test
    void aResetIsUndoneAndTheSlotIsShown() throws Exception {
        start();
        pass(1);
        press("Ctrl+R");
        pass(1);
        press("u");
        await("Back to before a reset");
        press("4", "F5");
        await("State 4 saved");
        press("]", "[");
        await("State slot 4: just now");
    }

    @Test
    void aClickOnAButtonsKeyPressesIt() throws Exception {
        start();
        pass(0.1);
        await("│ A  ");
        List<String> lines = terminal.lines();
        String line =
                lines.stream().filter(row -> row.contains("│ A  ")).findFirst().orElseThrow();
        for (MouseEvent.Action action : List.of(MouseEvent.Action.PRESS, MouseEvent.Action.RELEASE)) {
            session.input()
                    .post(new MouseEvent(
                            action, MouseEvent.Button.LEFT, line.indexOf("│ A  ") + 2, lines.indexOf(line), 0));
        }
        pass(2);
        press("x");
        pass(2);

        assertThat(savesOnDisk()).isEqualTo(2);
    }

    @Test
    void aWindowThatIsTooSmallHoldsTheGameUntilItGrows() throws Exception {
        start();
        resize(30, 6);
        assertThat(framesIn(1)).isZero();
        await("too small");
        resize(100, 30);
        assertThat(framesIn(1)).isPositive();
    }

    @Test
    void aBorderIsShownWhereItCostsNoScaleOrIsForcedAndIsSentOnce() throws Exception {
        rom = Files.copy(Corpus.require("sgb/magic-screen.gb"), home.resolve("magic.gb"));
        Screenshot whole = Screenshot.read(Corpus.require("sgb-frames/magic-screen.png"));
        Screenshot middle = whole.crop(48, 40, 160, 144);
        start();
        pass(3);
        awaitPicture(middle.scaled(3));
        change(Setting.BORDER, "on");
        awaitPicture(whole.scaled(2));
        debug();
        awaitPicture(whole.scaled(2));
        change(Setting.BORDER, "auto");
        awaitPicture(middle.scaled(3));

        long start = terminal.imageBytes();
        change(Setting.SCALE, 2);
        awaitPicture(whole.scaled(2));
        long shown = terminal.imageBytes();
        press("Enter");
        pass(1);
        Await.until("the next screen", () -> terminal.imageBytes() > shown);
        assertThat(terminal.imageBytes() - shown).isLessThan((shown - start) / 2);

        change(Setting.BORDER, "off");
        Await.until(
                "no border",
                () -> terminal.screenshot()
                        .find(whole.crop(0, 0, 256, 40).scaled(2))
                        .isEmpty());
    }

    private <T> void change(Setting<T> setting, T value) throws Exception {
        settings.override(setting, value);
        player.settingsChanged();
        pass(0.1);
        pass(0.1);
    }

    private void awaitPicture(Screenshot picture) {
        Await.until("the picture", () -> terminal.screenshot().find(picture).isPresent());
    }

    private void resize(int columns, int rows) throws Exception {
        size = new Console.Size(columns, rows, 0, 0);
        terminal.resize(columns, rows);
        window.resized();
        pass(0);
    }

    @Test
    void aGameWhoseSaveCannotBeReadDoesNotCostThePresentOne() throws Exception {
        Path other = writeRom("roms/other.gb", "OTHER", 0);
        Files.createDirectory(other.resolveSibling("other.sav"));
        start();
        OpenGame present = player.game();

        assertThatThrownBy(() -> player.open(Rom.read(other), List.of()))
                .hasMessageContaining("other.sav cannot be read");
        assertThat(player.game()).isSameAs(present);
        assertThat(framesIn(1)).isPositive();
    }

    @Test
    void anMbc7SaveFromElsewhereIsAskedAboutBeforeTheGameRuns() throws Exception {
        Files.write(rom, CounterRom.of("TILT", CounterRom.MBC7, 0));
        Files.write(sav, Arrays.copyOf(new byte[] {0x12, 0x34}, 256));
        start();
        assertThat(framesIn(1)).isZero();
        await("Is this save from mGBA?");
        press("Down", "Enter");

        assertThat(Files.readAllBytes(sav)).startsWith(0x34, 0x12);
    }

    private final class Wiring implements Console {
        @Override
        public int read(byte[] buffer) throws IOException {
            try {
                byte[] reply = replies.take().getBytes(UTF_8);
                System.arraycopy(reply, 0, buffer, 0, reply.length);
                return reply.length;
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            terminal.write(new String(bytes, offset, length, UTF_8));
        }

        @Override
        public Size size() {
            return size;
        }

        @Override
        public void listen(Listener listener) {
            window = listener;
        }

        @Override
        public void enterRawMode() {}

        @Override
        public void leaveRawMode() {}

        @Override
        public void stopProgram() {}
    }
}
