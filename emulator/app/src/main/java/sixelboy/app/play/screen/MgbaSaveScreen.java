package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.game.OpenGame;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Asks whether an MBC7's save is mGBA's. Nothing in the file tells, and a game may wipe a save that it cannot read. */
final class MgbaSaveScreen implements Screen {
    private static final int WIDTH = 56;
    private static final int TEXT_ROWS = 5;
    private static final List<String> ANSWERS = List.of("Leave it as it is", "It is mGBA's: convert it and restart");

    private final Menus menus;
    private final OpenGame game;
    private final ListView list = new ListView(ANSWERS.size());

    MgbaSaveScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Rect body = canvas.dialog(
                area,
                "Is this save from mGBA?",
                WIDTH,
                TEXT_ROWS + ANSWERS.size(),
                new Hint("Enter", "Choose", this::choose),
                menus.backHint());
        canvas.paragraph(
                body.inset(2, 0),
                "mGBA stores this cartridge's save in another byte order than Sixelboy and SameBoy, and the file does"
                        + " not say which it has. Converting keeps a backup beside it.",
                Role.TEXT);
        list.draw(
                Canvas.below(body, TEXT_ROWS),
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
        menus.closeAll();
        if (list.chosen() == 1) {
            game.acts().convertMgbaSave();
        }
    }
}
