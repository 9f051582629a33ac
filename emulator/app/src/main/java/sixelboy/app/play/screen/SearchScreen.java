package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.ValueSearch;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cheat.Code;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** Finds where the game keeps a number, and makes a cheat that holds it. */
final class SearchScreen implements Screen {
    private static final int WIDTH = 60;
    private static final int HEIGHT = 18;
    private static final int HEADER_ROWS = 4;
    private static final int MOST_LISTED = 50;

    private record Row(String label, String aside, Runnable choose) {}

    private static final Row RULE = new Row("", "", () -> {});

    private final Menus menus;
    private final OpenGame game;
    private final ValueSearch search;
    private final LineEditor typed = new LineEditor("");
    private final ListView list;
    private List<Row> rows;
    private String mistake = "";

    SearchScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
        search = game.search();
        rows = rows();
        list = new ListView(rows.size(), index -> !rows.get(index).equals(RULE));
    }

    private OptionalInt number() {
        return typed.text().isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(typed.text()));
    }

    private List<Row> rows() {
        List<Row> all = new ArrayList<>();
        number().ifPresent(number -> all.add(clue("It is " + number, ValueSearch.Clue.is(number))));
        all.add(clue("It fell", (before, now) -> now < before));
        all.add(clue("It rose", (before, now) -> now > before));
        all.add(clue("It stayed", (before, now) -> now == before));
        all.add(clue("It changed", (before, now) -> now != before));
        all.add(new Row("Start again", "", search::restart));
        if (search.count() <= MOST_LISTED) {
            all.add(RULE);
            for (ValueSearch.Match match : search.matches(MOST_LISTED)) {
                int held = number().orElse(match.value());
                all.add(new Row(
                        "Hold $" + Wording.hex(match.address(), 4) + " at " + held + "…",
                        "now " + match.value(),
                        () -> makeCheat(match.holdingAt(held))));
            }
        }
        return all;
    }

    private Row clue(String label, ValueSearch.Clue clue) {
        return new Row(label, "", () -> {
            mistake = search.narrow(clue) ? "" : "That fits no place, so it does not count.";
            typed.clear();
        });
    }

    private void makeCheat(Code code) {
        menus.show(new CheatForm(menus, code.toString(), "", cheat -> {
            game.cheats().add(cheat);
            game.cheatsChanged();
            menus.show(new CheatsScreen(menus, game));
        }));
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Rect body = canvas.dialog(
                area, "Find a value", WIDTH, HEIGHT, new Hint("Enter", "Choose", this::choose), menus.backHint());
        Rect header = body.inset(2, 0);
        Rect field = canvas.right(header.row(0), "  " + Wording.count(search.count(), "place"), Role.ACCENT);
        typed.draw(canvas.left(field, "Number  ", Role.TITLE), canvas, "0 to 255, if you know it", true);
        String advice = search.count() <= MOST_LISTED
                ? "Choose a place to hold, at the number that you type."
                : "Play on until it changes, then come back and say how.";
        canvas.left(header.row(2), mistake.isEmpty() ? advice : mistake, mistake.isEmpty() ? Role.MUTED : Role.ERROR);
        list.draw(Canvas.below(body, HEADER_ROWS), canvas, this::choose, (row, index, chosen) -> {
            Row item = rows.get(index);
            if (item.equals(RULE)) {
                canvas.rule(row);
            } else {
                Rect rest = canvas.left(row, item.label, ListView.role(chosen, Role.TEXT));
                canvas.right(rest, item.aside, ListView.role(chosen, Role.MUTED));
            }
        });
    }

    @Override
    public boolean takeKey(KeyEvent key) {
        String longer = typed.text() + key.text();
        boolean digit = key.text().matches("[0-9]");
        if (key.key().equals(Key.BACKSPACE) || (digit && longer.length() <= 3 && Integer.parseInt(longer) <= 0xFF)) {
            int fromEnd = rows.size() - list.chosen();
            boolean onPlace = rows.subList(0, list.chosen()).contains(RULE);
            typed.edit(key);
            refresh();
            list.choose(onPlace ? rows.size() - fromEnd : 0);
            return true;
        }
        return digit;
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
        mistake = "";
        rows.get(list.chosen()).choose.run();
        refresh();
    }

    private void refresh() {
        rows = rows();
        list.resize(rows.size());
    }
}
