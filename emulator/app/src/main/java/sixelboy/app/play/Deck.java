package sixelboy.app.play;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.screen.Status;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.RecentGames;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Model;
import sixelboy.terminal.display.Display;

/** Holds one game at a time, or none, and starts and stops it. */
final class Deck {
    private final Surroundings around;
    private final RecentGames recent;
    private final Speedometer speedometer;
    private Launch launch;
    private @Nullable OpenGame game;
    private Motion motion = Motion.PAUSED;

    Deck(Surroundings around, Launch launch, Display display) {
        this.around = around;
        this.launch = launch;
        recent = new RecentGames(around.settings().folders());
        speedometer = new Speedometer(display);
    }

    @Nullable
    OpenGame game() {
        return game;
    }

    Motion motion() {
        return motion;
    }

    /** The present game is closed first, since the new one may be the same and must find its save. */
    void insert(Rom rom) throws UserError {
        if (game != null) {
            rom.start(Model.DMG, null); // A ROM that is refused must not cost the player the present game.
            eject();
        }
        game = new OpenGame(rom, launch, around);
        launch = launch.forLaterGames();
    }

    /** What can wait until a new game is running. */
    void settleIn() {
        if (game != null) {
            game.offerToResume();
            if (!BundledGame.is(game.rom())) {
                recent.add(game.rom().file(), around.disk());
            }
        }
    }

    /** Closes the game, and waits until its files are written. */
    void eject() throws UserError {
        move(Motion.PAUSED);
        OpenGame leaving = game;
        game = null;
        around.messages().withdrawOffers();
        if (leaving != null) {
            leaving.close();
        }
    }

    /** Returns whether the game moved otherwise before. */
    boolean move(Motion wanted) {
        if (wanted == motion || game == null) {
            return false;
        }
        if (motion == Motion.BACKWARDS || motion == Motion.PAUSED) {
            around.joypad().dropTaps();
        }
        if (wanted == Motion.BACKWARDS && !around.settings().get(Setting.REWIND)) {
            around.messages().info("Rewind is off in the settings");
        }
        motion = wanted;
        game.loop().move(wanted);
        speedometer.restart(System.nanoTime(), game.loop().frames());
        return true;
    }

    @Nullable
    Status status(long now) {
        if (game == null) {
            return null;
        }
        boolean runs = motion != Motion.PAUSED && motion != Motion.BACKWARDS;
        return game.status(motion, runs ? speedometer.read(now, game.loop().frames()) : null);
    }

    boolean knowsItsSpeed() {
        return speedometer.hasReading();
    }

    List<Path> recentGames() {
        return recent.list();
    }

    /** Where to look for the next game. */
    Path romFolder() {
        Path beside = game == null ? Path.of("") : game.rom().file().resolveSibling("");
        return around.settings().folders().get(Folders.Kind.ROMS, beside);
    }
}
