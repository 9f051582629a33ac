package sixelboy.app.play.screen;

import sixelboy.app.play.settings.PatchBeside;
import sixelboy.app.shared.UserError;

/** Asks whether to apply the patch beside a game that has a save or states, which the patched game may not fit. */
public final class PatchScreen extends QuestionScreen {
    /** Opens the game. */
    public interface Answer {
        void take(boolean applied) throws UserError;
    }

    private final Answer answer;

    PatchScreen(Menus menus, PatchBeside patch, Answer answer) {
        super(
                menus,
                "Apply the patch?",
                patch.name() + " lies beside this game, which already has a save or states. The patched game starts"
                        + " from a copy of your save and has states of its own, so nothing is lost. You can change"
                        + " your mind in the settings.",
                "Play without the patch",
                "Apply the patch");
        this.answer = answer;
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    void answer(boolean yes) {
        menus.back();
        try {
            answer.take(yes);
        } catch (UserError e) {
            menus.host().disk().notices().warn(new PlaceNames(menus.host()).in(String.valueOf(e.getMessage())));
        }
    }
}
