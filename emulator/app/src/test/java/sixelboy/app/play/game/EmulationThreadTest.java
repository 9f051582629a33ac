package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.Button;
import sixelboy.testkit.Await;

/** The play loop, on a fake clock. */
class EmulationThreadTest extends GameSandbox {
    @ParameterizedTest
    @CsvSource({"NORMAL, 598", "PAUSED, 0", "SLOW, 299", "FAST, 2392"})
    void eachMotionRunsAtItsSpeed(Motion motion, int frames) throws Exception {
        open();
        move(motion, 10);

        assertThat(game.thread().frames()).isBetween(frames - 1L, frames + 1L);
    }

    @Test
    void aPauseIsNotCaughtUpAndAStepIsOneFrame() throws Exception {
        open();
        play(1);
        move(Motion.PAUSED, 100);
        long frames = game.thread().frames();
        game.thread().step();
        clock.settle();
        assertThat(game.thread().frames()).isEqualTo(frames + 1);
        assertThat(CounterRom.frames(game.thread().status().still())).isEqualTo(framesShown());

        play(1);
        assertThat(game.thread().frames()).isEqualTo(frames + 61);
        assertThat(game.thread().statistics(0)).contains("a second, 0.00 shown, 0 late");
    }

    @Test
    void rewindGoesBackAtTwiceTheSpeedAndSaysHowMuchIsLeft() throws Exception {
        settings.override(Setting.REWIND, true);
        open();
        play(5.5);
        int frames = framesShown();
        move(Motion.BACKWARDS, 1);

        assertThat(frames - framesShown()).isBetween(118, 120);
        assertThat(game.thread().status().rewindSeconds()).isEqualTo(3);
    }

    @Test
    void theLastFrameEndsTheGameAlsoInFastForward() throws Exception {
        open(Setup.of(rom, null, null), null, 30, false);
        move(Motion.FAST, 1);

        assertThat(game.thread().frames()).isEqualTo(30);
        assertThat(endings).hasSize(1);
    }

    @Test
    void aGameThatUsesItsRamAsScratchIsWrittenOnceASecondAndKeepsOnePlace() throws Exception {
        open();
        buttons.hold(0, Button.A.mask());
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < 45; i++) {
            play(0.1);
            seen.add(savesOnDisk());
            assertThat(savesShown() - savesOnDisk())
                    .as("saves behind, at 15 a second")
                    .isLessThan(18);
        }

        assertThat(seen).hasSize(5);
        assertThat(filesEnding(".state")).hasSize(1);
        assertThat(filesEnding(".sav")).hasSize(2);
    }

    @Test
    @Timeout(60)
    void theGameGoesOnAndNoWorkPilesUpWhileTheDiskHangs() throws Exception {
        open();
        var stuck = new Semaphore(0);
        clock.diskKeepsUp = false;
        disk.submit("", stuck::acquireUninterruptibly);
        saveInGame();
        game.acts().saveState(1);
        play(130);
        assertThat(game.thread().frames()).isGreaterThan(130 * 59);
        assertThat(sav).doesNotExist();

        stuck.release();
        clock.diskKeepsUp = true;
        play(0.1);
        assertThat(savesOnDisk()).isEqualTo(1);
        assertThat(reasons()).containsExactly(Moment.Reason.TIMED);
    }

    @Test
    void aSaveThatFitsNowhereIsTriedAgain() throws Exception {
        open();
        Files.move(folders.data(), home.resolve("unplugged"));
        Files.createFile(folders.data());
        Files.createDirectory(sav);
        saveInGame();
        play(3);
        assertThat(warnings).filteredOn(text -> text.contains("NOT saved")).hasSize(1);

        Files.delete(sav);
        play(1.1);
        assertThat(savesOnDisk()).isEqualTo(1);
        assertThat(warnings).last().isEqualTo("The game is saved again");
    }

    @Test
    void screenshotsAndClipsAreNumberedAndAFailedClipDoesNotEndTheNext() throws Exception {
        Path captures = Files.createFile(home.resolve("captures"));
        Files.createDirectories(folders.config());
        Files.writeString(folders.settingsFile(), "rewind = false\n[folders]\ncaptures = '" + captures + "'\n");
        settings = Settings.load(folders, disk);
        open();
        game.thread().startOrStopClip();
        play(0.1);
        game.thread().startOrStopClip();
        Await.until("the failure", () -> !warnings.isEmpty());
        Files.delete(captures);
        game.thread().move(Motion.PAUSED);
        clock.settle();
        if (!game.thread().status().recordingGif()) {
            game.thread().startOrStopClip();
        }
        play(0.5);
        assertThat(game.thread().status().recordingGif()).isTrue();
        game.thread().screenshot();
        game.thread().screenshot();
        quit();

        assertThat(captures.toFile().list()).containsOnly("game-1.gif", "game-1.png", "game-2.png");
    }
}
