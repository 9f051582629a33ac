package sixelboy.app.play.game;

import sixelboy.app.shared.UserError;

/** Work for the thread that runs the game, which does it between two frames. */
interface Command {
    Command NOTHING = () -> {};

    void run() throws UserError;
}
