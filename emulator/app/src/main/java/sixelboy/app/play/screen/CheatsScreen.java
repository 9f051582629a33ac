package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.storage.Cheat;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The game's cheats, to switch on and off, add, edit and remove. */
final class CheatsScreen implements Screen {
    private static final int WIDTH = 60;
    private static final int FEWEST_ROWS = 7;
    private static final int CODE_WIDTH = 24;

    private final Menus menus;
    private final OpenGame game;
    private final ListView list;

    CheatsScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
        list = new ListView(game.cheats().all().size() + 1);
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        List<Cheat> cheats = game.cheats().all();
        list.resize(cheats.size() + 1);
        Hint[] hints = isOnCheat()
                ? new Hint[] {
                    new Hint("Enter", "On or off", this::choose),
                    new Hint("→", "Edit", this::edit),
                    new Hint("Del", "Remove", this::remove),
                    menus.backHint()
                }
                : new Hint[] {new Hint("Enter", "Add", this::choose), menus.backHint()};
        Rect body = canvas.dialog(area, "Cheats", WIDTH, Math.max(FEWEST_ROWS, cheats.size() + 1), hints);
        list.draw(body, canvas, this::choose, (row, index, chosen) -> {
            if (index == cheats.size()) {
                canvas.left(row, "Add a cheat…", ListView.role(chosen, Role.ACCENT));
            } else {
                drawCheat(row, canvas, cheats.get(index), chosen);
            }
        });
        if (cheats.isEmpty()) {
            canvas.paragraph(
                    Canvas.below(body, 2).inset(2, 0),
                    "Game Genie and GameShark codes both work. They are kept for this game.",
                    Role.MUTED);
        }
    }

    private static void drawCheat(Rect row, Canvas canvas, Cheat cheat, boolean chosen) {
        Rect rest = canvas.left(
                row,
                cheat.enabled() ? "[x] " : "[ ] ",
                ListView.role(chosen, cheat.enabled() ? Role.SUCCESS : Role.MUTED));
        Role role = ListView.role(chosen, cheat.enabled() ? Role.TEXT : Role.MUTED);
        canvas.left(Canvas.first(rest, rest.width() - CODE_WIDTH - 1), cheat.name(), role);
        canvas.right(Canvas.skip(rest, rest.width() - CODE_WIDTH), cheat.codeText(), ListView.role(chosen, Role.MUTED));
    }

    @Override
    public void run(MenuCommand command) {
        switch (command) {
            case CHOOSE -> choose();
            case RIGHT -> edit();
            case REMOVE -> remove();
            default -> list.move(command);
        }
    }

    private boolean isOnCheat() {
        return list.chosen() < game.cheats().all().size();
    }

    private void choose() {
        if (isOnCheat()) {
            Cheat cheat = game.cheats().all().get(list.chosen());
            game.cheats().set(list.chosen(), cheat.withEnabled(!cheat.enabled()));
            game.cheatsChanged();
        } else {
            menus.show(new CheatForm(menus, "", "", cheat -> {
                game.cheats().add(cheat);
                game.cheatsChanged();
            }));
        }
    }

    private void edit() {
        if (isOnCheat()) {
            int index = list.chosen();
            Cheat before = game.cheats().all().get(index);
            menus.show(new CheatForm(menus, before.codeText(), before.name(), cheat -> {
                game.cheats().set(index, cheat.withEnabled(before.enabled()));
                game.cheatsChanged();
            }));
        }
    }

    private void remove() {
        if (isOnCheat()) {
            game.cheats().remove(list.chosen());
            game.cheatsChanged();
        }
    }
}
