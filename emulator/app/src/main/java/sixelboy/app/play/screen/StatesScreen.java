package sixelboy.app.play.screen;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** The ten state slots with their times and pictures, the last session, and both undos. */
final class StatesScreen implements Screen {
    private static final int RULE = StateSlots.COUNT;
    private static final int LAST_SESSION = RULE + 1;
    private static final int UNDO_LOAD = RULE + 2;
    private static final int UNDO_OVERWRITE = RULE + 3;
    private static final int ROWS = RULE + 4;

    private final Menus menus;
    private final LoadedGame game;
    private final ListView list = new ListView(ROWS, index -> index != RULE);

    /** The terminal is sent a preview only when it is another object. */
    private final Map<Frame, IndexedImage> pictures = new HashMap<>();

    /** Left and Right choose between loading and saving, so that a pad can do both. */
    private boolean saving;

    StatesScreen(Menus menus, LoadedGame game) {
        this.menus = menus;
        this.game = game;
        list.choose(game.slot());
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Preview preview = Preview.in(area, canvas.stage(), 1);
        Rect body = canvas.dialog(
                area,
                "States",
                preview.dialogWidth(),
                Math.max(ROWS, preview.height()) + 1,
                new Hint("Enter", list.chosen() > RULE ? "Choose" : verb(list.chosen()), this::choose),
                new Hint("←→", "Load or save", () -> saving = !saving),
                new Hint(menus.keyNames().first(Action.SAVE_STATE), "Save", () -> use(Action.SAVE_STATE)),
                new Hint("0-9", "Slot"),
                menus.backHint());
        SavedState state = stateAt(list.chosen());
        Frame frame = state == null ? null : state.preview();
        IndexedImage picture = frame == null ? null : pictures.computeIfAbsent(frame, game::picture);
        String otherwise = state != null ? "Cannot be read" : list.chosen() < RULE ? "Empty" : "";
        Rect rows = preview.draw(Canvas.above(body, 1), canvas, picture, otherwise);
        list.draw(rows, canvas, this::choose, (row, index, chosen) -> drawRow(row, canvas, index, chosen));
        if (state != null) {
            String time = Times.exact(state.time(), menus.clock().getZone());
            Rect caption =
                    body.row(preview.width() == 0 ? body.height() - 1 : Math.min(preview.height(), rows.height()));
            canvas.right(
                    Canvas.first(caption, caption.width() - Math.max(0, preview.width() - time.length()) / 2),
                    time,
                    Role.MUTED);
        }
    }

    private void drawRow(Rect row, Canvas canvas, int index, boolean chosen) {
        if (index == RULE) {
            canvas.rule(row);
            return;
        }
        SavedState state = stateAt(index);
        Role role = ListView.role(chosen, isAvailable(index) ? Role.TEXT : Role.MUTED);
        String age = state == null ? "" : Times.ago(state.time(), menus.clock().instant());
        switch (index) {
            case LAST_SESSION -> canvas.right(canvas.left(row, "Last session", role), age, role);
            case UNDO_LOAD -> canvas.left(row, "Undo the last load", role);
            case UNDO_OVERWRITE -> canvas.left(row, "Undo the last overwrite", role);
            default -> {
                Rect rest = canvas.left(
                        row, index + (index == game.slot() ? " • " : "   "), ListView.role(chosen, Role.KEY));
                rest = canvas.left(rest, state == null ? "empty" : age, role);
                canvas.right(rest, chosen ? "‹ " + verb(index) + " ›" : "", role);
            }
        }
    }

    private String verb(int slot) {
        return saves(slot) ? "Save" : "Load";
    }

    private boolean saves(int slot) {
        return saving || game.state(slot) == null;
    }

    private @Nullable SavedState stateAt(int index) {
        return index < RULE ? game.state(index) : index == LAST_SESSION ? game.lastSession() : null;
    }

    private boolean isAvailable(int index) {
        return switch (index) {
            case UNDO_LOAD -> game.canUndoLoad();
            case UNDO_OVERWRITE -> game.canUndoOverwrite();
            default -> stateAt(index) != null;
        };
    }

    @Override
    public boolean takeKey(KeyEvent key) {
        int code = key.key().code();
        if (code >= '0' && code <= '9') {
            list.choose(code - '0');
            game.chooseSlot(code - '0');
            return true;
        }
        return false;
    }

    @Override
    public void run(Command command) {
        switch (command) {
            case CHOOSE -> choose();
            case LEFT, RIGHT -> saving = !saving;
            default -> list.move(command);
        }
    }

    /** The keys for saving and loading act on the row that the player is looking at. */
    @Override
    public boolean takeAction(Action action) {
        if (action != Action.SAVE_STATE && action != Action.LOAD_STATE) {
            return false;
        }
        use(action);
        return true;
    }

    private void choose() {
        int index = list.chosen();
        if (index < RULE) {
            use(saves(index) ? Action.SAVE_STATE : Action.LOAD_STATE);
        } else if (index == UNDO_OVERWRITE) {
            game.undoOverwrite();
        } else if (index == UNDO_LOAD && isAvailable(index)) {
            menus.closeAll();
            game.undoLoad();
        } else if (isAvailable(index)) {
            menus.leaveWith(Action.RESUME);
        }
    }

    private void use(Action action) {
        if (list.chosen() < RULE) {
            game.chooseSlot(list.chosen());
            saving = false;
            menus.host().perform(action);
        }
    }
}
