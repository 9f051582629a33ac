package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.InProcess;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** Loading, overwriting, resetting and rewinding, the slips that people make with them, and undoing. */
class ActsTest extends GameSandbox {
    private Path slot(int number) throws IOException {
        return filesEnding("slot-" + number + ".state").get(0);
    }

    /** Saves in the game, then to slot 1, then twice more in the game. */
    private void playPastAState() throws UserError {
        open();
        saveInGame();
        act(acts -> acts.saveState(1));
        saveInGame();
        saveInGame();
    }

    @Test
    void aStateKeepsItsMomentAndTimeAlsoWhenTheRomMoves() throws Exception {
        open();
        play(2);
        int then = framesShown();
        act(acts -> acts.saveState(9));
        quit();
        rom = Files.move(rom, home.resolve("renamed.gb"));
        openFresh();
        act(acts -> acts.loadState(0));
        act(acts -> acts.loadState(9));

        assertThat(framesShown()).isEqualTo(then).isGreaterThan(100);
        assertThat(game.state(9).time()).isEqualTo(START.plusSeconds(2));
        assertThat(infos).containsExactly("State 9 saved", "State 0 is empty", "State 9 loaded");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 60})
    void oneUndoTakesBackALoadKeyThatWasPressedTwiceOrHeld(int presses) throws Exception {
        playPastAState();
        buttons.hold(Button.RIGHT.mask(), 0);
        play(0.1);
        int before = framesShown();
        for (int i = 0; i < presses; i++) {
            act(acts -> acts.loadState(1));
            play(0.04);
        }
        assertThat(savesShown()).isEqualTo(1);
        act(Acts::undo);

        assertThat(List.of(framesShown(), savesShown())).containsExactly(before, 3);
    }

    @Test
    void loadsWithPlayBetweenThemAreActsOfTheirOwn() throws Exception {
        playPastAState();
        act(acts -> acts.loadState(1));
        buttons.hold(Button.RIGHT.mask(), 0);
        play(0.2);
        act(acts -> acts.loadState(1));
        play(2);
        act(acts -> acts.loadState(1));

        assertThat(reasons()).containsExactly(Moment.Reason.LOAD, Moment.Reason.LOAD, Moment.Reason.LOAD);
    }

    @Test
    void undoingAnOverwriteRestoresTheFileUnchangedThoughTheKeyWasPressedTwice() throws Exception {
        playPastAState();
        byte[] old = Files.readAllBytes(slot(1));
        FileTime oldTime = Files.getLastModifiedTime(slot(1));
        game.acts().saveState(1);
        game.acts().saveState(1);
        act(acts -> acts.saveState(5));
        byte[] overwritten = Files.readAllBytes(slot(1));
        assertThat(overwritten).isNotEqualTo(old);
        act(Acts::undo);

        assertThat(slot(1)).hasBinaryContent(old);
        assertThat(Files.getLastModifiedTime(slot(1))).isEqualTo(oldTime);
        assertThat(filesEnding(".state")).anyMatch(file -> file.toString().contains("withdrawn1"));
        assertThat(savesShown()).isEqualTo(3);
    }

    @Test
    void aDeletedStateIsPutBackUnchangedAlsoAfterARestart() throws Exception {
        playPastAState();
        byte[] old = Files.readAllBytes(slot(1));
        Path file = slot(1);
        game.acts().deleteState(1);
        act(acts -> acts.deleteState(1));
        assertThat(file).doesNotExist();
        assertThat(game.state(1)).isNull();
        assertThat(reasons()).containsOnlyOnce(Moment.Reason.DELETE);

        quit();
        open();
        act(Acts::undo);
        assertThat(file).hasBinaryContent(old);
    }

    @Test
    void anotherEmulatorsStateIsNotDeleted() throws Exception {
        playPastAState();
        Path theirs = Files.move(slot(1), rom.resolveSibling("game.s1"));
        act(acts -> acts.deleteState(1));
        assertThat(theirs).exists();
        assertThat(reasons()).doesNotContain(Moment.Reason.DELETE);
    }

    @Test
    void actsAreUndoneOneByOneAcrossRestartsAndPastTimedMoments() throws Exception {
        playPastAState();
        byte[] old = Files.readAllBytes(slot(1));
        int beforeLoad = framesShown();
        act(acts -> acts.loadState(1));
        play(61);
        act(acts -> acts.saveState(1));
        int beforeReset = framesShown();
        act(Acts::reset);
        play(1);
        open();
        assertThat(reasons()).contains(Moment.Reason.TIMED);

        act(Acts::undo);
        assertThat(framesShown()).isEqualTo(beforeReset);
        open();
        act(Acts::undo);
        assertThat(slot(1)).hasBinaryContent(old);
        act(Acts::undo);
        assertThat(List.of(framesShown(), savesShown())).containsExactly(beforeLoad, 3);
        act(Acts::undo);
        assertThat(infos).last().isEqualTo("Nothing to undo");
    }

    @Test
    void undoFirstKeepsThePresent() throws Exception {
        playPastAState();
        act(Acts::reset);
        saveInGame();
        int present = framesShown();
        act(Acts::undo);
        assertThat(savesOnDisk()).isEqualTo(3);

        Moment kept = game.history()
                .latest(moment -> moment.reason() == Moment.Reason.UNDO)
                .orElseThrow();
        act(acts -> acts.restore(kept));
        assertThat(List.of(framesShown(), savesShown(), savesOnDisk())).containsExactly(present, 4, 4);
    }

    @Test
    void actsThatComeAtOnceAreDoneInOrder() throws Exception {
        playPastAState();
        game.acts().loadState(1);
        game.acts().undo();
        game.acts().saveState(2);
        game.acts().loadState(1);
        act(acts -> acts.loadState(2));

        assertThat(savesShown()).isEqualTo(3);
    }

    @Test
    void aLoadAloneLeavesTheNewerSave() throws Exception {
        playPastAState();
        act(acts -> acts.loadState(1));
        play(15);
        open();

        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(1, 3);
        assertThat(game.hasCarriedOn()).isTrue();
    }

    @Test
    void undoPutsTheSaveBackAfterARewindASaveAndALoad() throws Exception {
        settings.override(Setting.REWIND, true);
        playPastAState();
        saveInGame();
        move(Motion.BACKWARDS, 1.5);
        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(3, 4);
        saveInGame();
        saveInGame();
        act(acts -> acts.loadState(1));
        saveInGame();
        assertThat(savesOnDisk()).isEqualTo(2);

        act(Acts::undo);
        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(5, 5);
        act(Acts::undo);
        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(4, 4);
    }

    @Test
    void undoThatComesBeforePlayGoesOnTakesBackTheRewind() throws Exception {
        settings.override(Setting.REWIND, true);
        playPastAState();
        move(Motion.BACKWARDS, 1.5);
        act(Acts::undo);

        assertThat(savesShown()).isEqualTo(3);
    }

    @Test
    void aRewindThatCrossesNoSaveIsNoAct() throws Exception {
        settings.override(Setting.REWIND, true);
        open();
        saveInGame();
        move(Motion.BACKWARDS, 0.5);
        play(0.1);

        assertThat(reasons()).isEmpty();
    }

    @Test
    void onlyTheSaveOfAMomentCanBeRestored() throws Exception {
        open();
        saveInGame();
        open();
        saveInGame();
        act(acts -> acts.restoreSave(game.history().moments().get(0)));
        play(0.2);
        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(1, 1);
        assertThat(framesShown()).isLessThan(20);

        act(Acts::undo);
        assertThat(savesOnDisk()).isEqualTo(2);
    }

    @Test
    void aStateOfAnotherModelSwitchesToItUntilAReset() throws Exception {
        open(Setup.of(rom, Model.CGB, null), null, 0, false);
        saveInGame();
        act(acts -> acts.saveState(1));
        Path recording = home.resolve("played.input");
        open(Setup.of(rom, null, null), recording, 0, false);
        play(0.2);
        assertThat(game.thread().status().model()).isEqualTo(Model.DMG);
        act(acts -> acts.loadState(1));
        saveInGame();
        assertThat(game.thread().status().model()).isEqualTo(Model.CGB);
        open();
        InProcess.succeed("test", rom, "--input", recording, "--expect-memory", "00:A000=01");

        assertThat(game.thread().status().model()).isEqualTo(Model.CGB);
        act(Acts::reset);
        play(0.2);
        assertThat(game.thread().status().model()).isEqualTo(Model.DMG);
        assertThat(savesShown()).isEqualTo(2);
    }

    @Test
    void aRefusedStateLeavesTheGameAndItsHistoryUntouched() throws Exception {
        byte[] good = new GameBoy(Files.readAllBytes(rom), Model.DMG).saveState(0);
        byte[] otherGame = new GameBoy(CounterRom.of("OTHER", CounterRom.MBC5_BATTERY, 0), Model.DMG).saveState(0);
        List<byte[]> bad = List.of(new byte[0], Arrays.copyOf(good, good.length / 2), otherGame, new byte[5 << 20]);
        open();
        play(1);
        int before = framesShown();
        for (int i = 0; i < bad.size(); i++) {
            int slot = i;
            Files.write(rom.resolveSibling("game.s" + slot), bad.get(slot));
            act(acts -> acts.loadState(slot));
            assertThat(game.state(slot).picture(game.rom())).isEmpty();
        }

        assertThat(framesShown()).isEqualTo(before);
        assertThat(reasons()).isEmpty();
        assertThat(warnings).hasSize(4).last().isEqualTo("State 3 was not loaded: it is larger than 4 MiB");
    }

    @Test
    void aStateThatCannotBeWrittenIsNotCalledSaved() throws Exception {
        Files.createDirectories(folders.data());
        Files.createFile(folders.data().resolve("states"));
        open();
        act(acts -> acts.saveState(1));

        assertThat(infos).isEmpty();
        assertThat(warnings).singleElement().asString().startsWith("State 1 was not saved");
    }

    @Test
    void whereNoHistoryCanBeWrittenUndoStillWorksAndTheNewerSaveIsBackedUp() throws Exception {
        Files.createDirectories(folders.data());
        Files.createFile(folders.data().resolve("history"));
        playPastAState();
        byte[] state = Files.readAllBytes(slot(1));
        act(acts -> acts.saveState(1));
        assertThat(slot(1)).hasBinaryContent(state);
        act(acts -> acts.loadState(1));
        saveInGame();
        assertThat(CounterRom.saves(sav.resolveSibling("game.sav.1.original.bak")))
                .isEqualTo(3);

        act(Acts::undo);
        assertThat(List.of(savesShown(), savesOnDisk())).containsExactly(3, 3);
        act(Acts::undo);
        assertThat(infos).last().isEqualTo("Nothing to undo");
    }

    @Test
    void aStateDoesNotTurnTheCartridgesClockBack() throws Exception {
        Files.write(rom, CounterRom.of("CLOCK", CounterRom.MBC3_CLOCK, 0));
        open();
        act(acts -> acts.saveState(1));
        clock.skip(Duration.ofMinutes(5 * 60 + 1));
        act(acts -> acts.loadState(1));
        saveInGame();

        assertThat(Files.readAllBytes(sav)[0x2000 + 8]).as("hours").isEqualTo((byte) 5);
    }

    @Test
    void mgbasSaveIsConvertedOnlyWhenAskedAndOfferedOnlyUntilItIsOurs() throws Exception {
        Files.write(rom, CounterRom.of("TILT", CounterRom.MBC7, 0));
        byte[] theirs = Arrays.copyOf(new byte[] {0x12, 0x34}, 256);
        Files.write(sav, theirs);
        open();
        open();
        assertThat(game.mayHaveMgbaSave()).isTrue();
        assertThat(sav).hasBinaryContent(theirs);

        act(Acts::convertMgbaSave);
        open();
        assertThat(Files.readAllBytes(sav)).hasSize(256).startsWith(0x34, 0x12);
        assertThat(sav.resolveSibling("game.sav.1.original.bak")).hasBinaryContent(theirs);
        assertThat(game.mayHaveMgbaSave()).isFalse();
    }
}
