package sixelboy.app.play.screen;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.PlayClock;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Model;
import sixelboy.terminal.display.Graphics;

/** What the screens need from the program around them. */
public interface Host {
    Settings settings();

    Access access();

    /** Puts the settings in force after a change. */
    void settingsChanged();

    /** Does what the action's key does. */
    void perform(Action action);

    /** The game, or null while the first one is being picked. */
    @Nullable
    OpenGame game();

    default Cable cable() {
        OpenGame game = game();
        return game == null ? Cable.NONE : game.thread().cable();
    }

    /** Whether this player may do that now. */
    default boolean allows(Action action) {
        return access().allows(action) && cable().allows(action);
    }

    PlayClock clock();

    Disk disk();

    /** Has the screen drawn again. Any thread may call it. */
    void changed();

    /** How the picture is being shown. */
    Graphics graphics();

    /** Lets the player pick the game of a second console. */
    void pickSecond();

    /** Leaves the present game for another. If that fails, the present one goes on. */
    void open(Rom rom, List<Path> patches) throws UserError;

    /** Opens the present game again, as it is now set up: on this console, or with null on its usual one. */
    void reopen(@Nullable Model model) throws UserError;
}
