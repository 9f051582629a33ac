package sixelboy.app.play.screen;

import java.util.function.Consumer;
import sixelboy.app.play.storage.Cheat;
import sixelboy.app.shared.UserError;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** Asks for a cheat's codes and name. */
final class CheatForm implements Screen {
    private static final int WIDTH = 60;
    private static final int HEIGHT = 7;

    private final Menus menus;
    private final LineEditor codes;
    private final LineEditor name;
    private final Consumer<Cheat> done;
    private boolean onName;
    private String mistake = "";

    CheatForm(Menus menus, String codes, String name, Consumer<Cheat> done) {
        this.menus = menus;
        this.codes = new LineEditor(codes);
        this.name = new LineEditor(name);
        this.done = done;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Rect body = canvas.dialog(
                        area,
                        "Cheat",
                        WIDTH,
                        HEIGHT,
                        new Hint("Enter", onName ? "Keep" : "Next", this::enter),
                        new Hint("Tab", "Other field", () -> onName = !onName),
                        new Hint("Esc", "Cancel", menus::back))
                .inset(2, 0);
        codes.draw(canvas.left(body.row(0), "Codes  ", Role.TITLE), canvas, "00A-17B-C49 or 010238CD", !onName);
        name.draw(canvas.left(body.row(2), "Name   ", Role.TITLE), canvas, "optional", onName);
        canvas.onMouse(body.row(0), () -> {}, () -> onName = false);
        canvas.onMouse(body.row(2), () -> {}, () -> onName = true);
        String note = mistake.isEmpty() ? "Join codes that belong together with + or a space." : mistake;
        canvas.paragraph(Canvas.below(body, 4), note, mistake.isEmpty() ? Role.MUTED : Role.ERROR);
    }

    @Override
    public boolean takeKey(KeyEvent key) {
        if (key.key().equals(Key.TAB)) {
            onName = !onName;
            return true;
        }
        return (onName ? name : codes).edit(key);
    }

    @Override
    public void run(MenuCommand command) {
        if (command == MenuCommand.CHOOSE) {
            enter();
        } else if (command == MenuCommand.UP || command == MenuCommand.DOWN) {
            onName = !onName;
        }
    }

    /** People type the name straight after the codes' Enter, so that goes on to the name. */
    private void enter() {
        try {
            Cheat cheat = Cheat.of(name.text(), codes.text());
            if (onName) {
                menus.back();
                done.accept(cheat);
            }
            mistake = "";
            onName = true;
        } catch (UserError e) {
            mistake = String.valueOf(e.getMessage());
            onName = false;
        }
    }
}
