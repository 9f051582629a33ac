package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.settings.PatchBeside;
import sixelboy.app.shared.UserError;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Asks whether to apply the patch beside a game that has a save or states, which the patched game may not fit. */
public final class PatchScreen implements Screen {
    /** Opens the game. */
    public interface Answer {
        void take(boolean applied) throws UserError;
    }

    private static final int WIDTH = 56;
    private static final List<String> ANSWERS = List.of("Play without the patch", "Apply the patch");

    private final Menus menus;
    private final String question;
    private final Answer answer;
    private final ListView list = new ListView(ANSWERS.size());

    PatchScreen(Menus menus, PatchBeside patch, Answer answer) {
        this.menus = menus;
        this.answer = answer;
        question = patch.name() + " lies beside this game, which already has a save or states. The patched game starts"
                + " from a copy of your save and has states of its own, so nothing is lost. You can change your mind in the settings.";
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        int textRows = Wrap.lines(question, Math.min(WIDTH, Canvas.room(area).width()) - 4)
                        .size()
                + 1;
        Rect body = canvas.dialog(
                area,
                "Apply the patch?",
                WIDTH,
                textRows + ANSWERS.size(),
                new Hint("Enter", "Choose", this::choose),
                menus.backHint());
        canvas.paragraph(Canvas.above(body, ANSWERS.size()).inset(2, 0), question, Role.TEXT);
        list.draw(
                Canvas.below(body, Math.max(0, body.height() - ANSWERS.size())),
                canvas,
                this::choose,
                (row, index, chosen) -> canvas.left(row, ANSWERS.get(index), ListView.role(chosen, Role.TEXT)));
    }

    @Override
    public void run(MenuCommand command) {
        if (command == MenuCommand.CHOOSE) {
            choose();
        } else {
            list.move(command);
        }
    }

    private void choose() {
        menus.back();
        try {
            answer.take(list.chosen() == 1);
        } catch (UserError e) {
            menus.host().disk().notices().warn(new PlaceNames(menus.host()).in(String.valueOf(e.getMessage())));
        }
    }
}
