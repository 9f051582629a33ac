package sixelboy.app.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.InputLog;
import sixelboy.app.play.game.Launch;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.FileWatch;
import sixelboy.app.shared.rom.Rom;
import sixelboy.terminal.session.Threads;

/** {@code play --watch}: notices new builds of a ROM, and keeps the input that was played on the last one. */
final class RomWatch implements AutoCloseable {
    private static final int SIZE_IN_HEADER = 0x148;
    private static final int SMALLEST_CARTRIDGE = 32 << 10;

    private final Launch launch;
    private final Thread thread;
    private @Nullable InputLog played;

    /** {@code onChange} runs on a thread of its own. */
    RomWatch(Launch first, Runnable onChange) {
        launch = first.forRebuild();
        var files = new FileWatch();
        files.add(List.of(launch.setup().rom()));
        thread = Threads.daemon("ROM watch", () -> {
            try {
                while (true) {
                    onChange.run(); // At first too: a build may have ended since the ROM was read.
                    files.awaitChange();
                }
            } catch (InterruptedException e) {
                // Playing is over.
            }
        });
        thread.start();
    }

    Launch launch() {
        return launch;
    }

    /** Whether this is the watched game, and not one that was opened since. */
    private boolean isOf(OpenGame game) {
        return game.rom().file().equals(launch.setup().rom());
    }

    /** Call before the game first moves. A script brings its own input again. */
    void opened(OpenGame game) {
        if (isOf(game) && launch.setup().input() == null) {
            game.keepInput();
        }
    }

    /** The ROM as it is now, unpatched; empty if this game is not of it, or is of that very build. */
    Optional<Rom> newBuild(OpenGame game) throws UserError {
        if (!isOf(game)) {
            return Optional.empty();
        }
        Rom rom = Rom.read(launch.setup().rom());
        Rom build = rom.patched(launch.setup().patches());
        requireFinished(build, game.rom());
        return Arrays.equals(build.bytes(), game.rom().bytes()) ? Optional.empty() : Optional.of(rom);
    }

    /** Half a ROM runs wild, and may write over the save. Some projects never pad or fix theirs, so the last one is the measure. */
    private static void requireFinished(Rom build, Rom last) throws UserError {
        if (isCutShort(build) && !isCutShort(last)) {
            throw new UserError(build.file() + " is shorter than its header says.");
        }
        if (!build.info().logoValid() && last.info().logoValid()) {
            throw new UserError(build.file() + " has no header yet.");
        }
    }

    private static boolean isCutShort(Rom rom) {
        return rom.bytes().length < SMALLEST_CARTRIDGE << rom.bytes()[SIZE_IN_HEADER];
    }

    /** A build often writes the ROM twice, so one that was not played leaves the input of the one before. */
    void closed(OpenGame game) {
        InputLog log = game.inputLog();
        if (log == null || log.hasPresses() || played == null) {
            played = log;
        }
    }

    /** The input to replay in this game, if there is any. */
    Optional<InputLog> playedBefore(OpenGame game) {
        return isOf(game) ? Optional.ofNullable(played) : Optional.empty();
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
