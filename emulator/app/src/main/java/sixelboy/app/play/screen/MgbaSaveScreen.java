package sixelboy.app.play.screen;

import sixelboy.app.play.game.OpenGame;

/** Asks whether an MBC7's save is mGBA's. Nothing in the file tells, and a game may wipe a save that it cannot read. */
final class MgbaSaveScreen extends QuestionScreen {
    private final OpenGame game;

    MgbaSaveScreen(Menus menus, OpenGame game) {
        super(
                menus,
                "Is this save from mGBA?",
                "mGBA stores this cartridge's save in another byte order than Sixelboy and SameBoy, and the file does"
                        + " not say which it has. Converting keeps a backup beside it.",
                "Leave it as it is",
                "It is mGBA's: convert it and restart");
        this.game = game;
    }

    @Override
    void answer(boolean yes) {
        menus.closeAll();
        if (yes) {
            game.acts().convertMgbaSave();
        }
    }
}
