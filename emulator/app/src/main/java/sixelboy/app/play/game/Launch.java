package sixelboy.app.play.game;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.emulation.Setup;

/**
 * What the command line asks of a game.
 *
 * @param recording the file to record the input to
 * @param frameLimit quit after this many frames; 0 for never
 * @param fresh start from power-on, wherever the game was left
 */
public record Launch(Setup setup, @Nullable Path recording, long frameLimit, boolean fresh) {
    /** For the games that are opened later: patches, scripts, states and boot ROMs fit one game or one console only. */
    public Launch forLaterGames() {
        Setup.Plugged printer = setup.plugged() instanceof Setup.PrinterInto ? setup.plugged() : null;
        return new Launch(
                Setup.of(setup.rom(), null, null).withCamera(setup.camera()).with(printer), null, frameLimit, fresh);
    }

    public Launch with(Setup.Plugged plugged) {
        return new Launch(setup.with(plugged), recording, frameLimit, fresh);
    }

    /** For a second console on this game's cable. */
    Launch forSecond(Setup second) {
        return new Launch(second, null, frameLimit, fresh || isUnattended());
    }

    /** For another build of the same game, which a state would not fit. */
    public Launch forRebuild() {
        return new Launch(
                new Setup(setup.rom(), setup.patches(), setup.model(), setup.input(), null, setup.bootRom())
                        .withCamera(setup.camera())
                        .with(setup.plugged()),
                null,
                frameLimit,
                true);
    }

    /** Whether the game runs by itself, so that where it ends is no place to carry on from. */
    boolean isUnattended() {
        return setup.input() != null || frameLimit > 0;
    }

    boolean mayCarryOn() {
        return !fresh && !isUnattended() && recording == null && setup.bootRom() == null && setup.state() == null;
    }
}
