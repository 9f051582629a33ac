package sixelboy.app.play.screen;

import static sixelboy.app.play.settings.Action.A;
import static sixelboy.app.play.settings.Action.B;
import static sixelboy.app.play.settings.Action.DEBUG;
import static sixelboy.app.play.settings.Action.FAST_FORWARD;
import static sixelboy.app.play.settings.Action.FAST_FORWARD_LOCK;
import static sixelboy.app.play.settings.Action.HELP;
import static sixelboy.app.play.settings.Action.HISTORY;
import static sixelboy.app.play.settings.Action.LOAD_STATE;
import static sixelboy.app.play.settings.Action.MENU;
import static sixelboy.app.play.settings.Action.MUTE;
import static sixelboy.app.play.settings.Action.NEXT_SLOT;
import static sixelboy.app.play.settings.Action.OPEN;
import static sixelboy.app.play.settings.Action.PAUSE;
import static sixelboy.app.play.settings.Action.PREVIOUS_SLOT;
import static sixelboy.app.play.settings.Action.QUIT;
import static sixelboy.app.play.settings.Action.RECORD_GIF;
import static sixelboy.app.play.settings.Action.RESET;
import static sixelboy.app.play.settings.Action.RESUME;
import static sixelboy.app.play.settings.Action.REWIND;
import static sixelboy.app.play.settings.Action.SAVE_STATE;
import static sixelboy.app.play.settings.Action.SCREENSHOT;
import static sixelboy.app.play.settings.Action.SELECT;
import static sixelboy.app.play.settings.Action.SLOW_MOTION;
import static sixelboy.app.play.settings.Action.START;
import static sixelboy.app.play.settings.Action.STATES;
import static sixelboy.app.play.settings.Action.STEP;
import static sixelboy.app.play.settings.Action.TURBO_A;
import static sixelboy.app.play.settings.Action.TURBO_B;
import static sixelboy.app.play.settings.Action.UNDO;
import static sixelboy.app.play.settings.Action.VOLUME_DOWN;
import static sixelboy.app.play.settings.Action.VOLUME_UP;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Lines that say which key does what, for the help and the side panel. */
final class KeyList {
    private record Line(String label, String keys, boolean heading) {}

    private final KeyNames names;
    private final Cable cable;
    private final List<Line> lines = new ArrayList<>();

    private KeyList(KeyNames names, Cable cable) {
        this.names = names;
        this.cable = cable;
    }

    /** Every key that the cable leaves. */
    static KeyList full(KeyNames names, Cable cable) {
        var list = new KeyList(names, cable);
        list.heading("Game").add("Move", names.directions()).all(A, B, START, SELECT, TURBO_A, TURBO_B);
        list.heading("Time").all(PAUSE, STEP, REWIND, FAST_FORWARD, FAST_FORWARD_LOCK, SLOW_MOTION, RESET, DEBUG);
        if (cable == Cable.NONE) {
            list.heading("States").all(SAVE_STATE, LOAD_STATE, UNDO);
            list.add("Choose a slot", "0-9 " + names.first(PREVIOUS_SLOT, NEXT_SLOT))
                    .all(STATES, HISTORY, RESUME);
        } else if (cable.isLocal()) {
            list.heading("Two consoles").all(Action.SWITCH_CONSOLE).secondPlayer();
        }
        list.heading("More").all(MENU, OPEN, SCREENSHOT, RECORD_GIF, MUTE);
        return list.add("Volume", names.first(VOLUME_DOWN, VOLUME_UP)).all(HELP, QUIT);
    }

    /** The keys that a player needs first. */
    static KeyList main(KeyNames names, Cable cable) {
        var list = new KeyList(names, cable);
        list.add("Move", names.directions()).first(A, B, START, SELECT).gap();
        if (cable.isLocal()) {
            list.secondPlayer().gap().first(Action.SWITCH_CONSOLE);
        }
        list.first(REWIND, FAST_FORWARD, PAUSE, SAVE_STATE, LOAD_STATE);
        return list.gap().first(MENU, HELP, QUIT);
    }

    private KeyList secondPlayer() {
        add("Player 2", names.first(Action.SECOND_UP, Action.SECOND_LEFT, Action.SECOND_DOWN, Action.SECOND_RIGHT));
        add("  A, B", names.first(Action.SECOND_A, Action.SECOND_B));
        return add("  Start, Select", names.first(Action.SECOND_START, Action.SECOND_SELECT));
    }

    int size() {
        return lines.size();
    }

    /** Draws as many lines as fit, from the given one on. */
    void draw(Rect area, Canvas canvas, int from) {
        for (int y = 0; y < Math.min(area.height(), lines.size() - from); y++) {
            Line line = lines.get(from + y);
            Rect rest = canvas.right(area.row(y), line.keys, Role.KEY);
            canvas.left(Canvas.first(rest, rest.width() - 1), line.label, line.heading ? Role.TITLE : Role.TEXT);
        }
    }

    private KeyList heading(String text) {
        lines.add(new Line(text, "", true));
        return this;
    }

    private KeyList gap() {
        return add("", "");
    }

    private KeyList add(String label, String keys) {
        lines.add(new Line(label, keys, false));
        return this;
    }

    private void add(Action action, String keys) {
        if (cable.allows(action)) {
            add(action.label(), keys);
        }
    }

    private KeyList all(Action... actions) {
        for (Action action : actions) {
            add(action, names.all(action));
        }
        return this;
    }

    private KeyList first(Action... actions) {
        for (Action action : actions) {
            add(action, names.first(action));
        }
        return this;
    }
}
