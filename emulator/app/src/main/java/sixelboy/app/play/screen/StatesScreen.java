package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.app.shared.Times;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** The ten state slots, with their times and pictures. */
final class StatesScreen implements Screen {
    private static final int RULE = StateSlots.COUNT;
    private static final int HISTORY = RULE + 1;

    private final Menus menus;
    private final OpenGame game;
    private final StatePreview preview;
    private final ListView list = new ListView(HISTORY + 1, index -> index != RULE);

    /** Until an undo has reached the disk, the history still offers it. */
    private final AtomicBoolean undoing = new AtomicBoolean();

    /** Left and Right choose between loading and saving, so that a pad can do both. */
    private boolean saving;

    StatesScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
        preview = new StatePreview(menus, game);
        list.choose(game.slot());
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        boolean onSlot = list.chosen() < RULE;
        SavedState state = onSlot ? game.state(list.chosen()) : null;
        Rect rows = preview.draw(
                area,
                canvas,
                "States",
                HISTORY + 1,
                state,
                state == null ? null : state.time(),
                onSlot ? "Empty" : "",
                hints(state != null));
        list.draw(rows, canvas, this::choose, (row, index, chosen) -> drawRow(row, canvas, index, chosen));
    }

    private Hint[] hints(boolean onState) {
        List<Hint> hints = new ArrayList<>();
        hints.add(new Hint("Enter", list.chosen() < RULE ? verb(list.chosen()) : "Choose", this::choose));
        if (onState) {
            hints.add(new Hint("←→", "Load or save", this::toggle));
            hints.add(new Hint("Del", "Delete", this::delete));
        }
        if (mayUndo()) {
            hints.add(new Hint("U", "Put back", this::undo));
        }
        hints.add(menus.backHint());
        return hints.toArray(Hint[]::new);
    }

    private void drawRow(Rect row, Canvas canvas, int index, boolean chosen) {
        if (index == RULE) {
            canvas.rule(row);
        } else if (index == HISTORY) {
            canvas.left(row, "History…", ListView.role(chosen, Role.TEXT));
        } else {
            SavedState state = game.state(index);
            Role role = ListView.role(chosen, state == null ? Role.MUTED : Role.TEXT);
            Rect rest =
                    canvas.left(row, index + (index == game.slot() ? " • " : "   "), ListView.role(chosen, Role.KEY));
            rest = canvas.left(
                    rest,
                    state == null
                            ? "empty"
                            : Times.ago(state.time(), menus.clock().instant()),
                    role);
            if (chosen && state != null) {
                Rect field = Canvas.skip(
                        rest,
                        canvas.right(rest, "‹ " + verb(index) + " ›", role).width());
                canvas.onClick(Canvas.first(field, 2), this::toggle);
                canvas.onClick(Canvas.skip(field, field.width() - 2), this::toggle);
            }
        }
    }

    private String verb(int slot) {
        return saves(slot) ? "Save" : "Load";
    }

    private boolean saves(int slot) {
        return saving || game.state(slot) == null;
    }

    @Override
    public boolean takeKey(KeyEvent key) {
        int code = key.key().code();
        if (code >= '0' && code <= '9') {
            list.choose(code - '0');
            game.chooseSlot(code - '0');
            return true;
        } else if (code == 'u' && mayUndo()) {
            undo();
            return true;
        }
        return false;
    }

    @Override
    public void run(MenuCommand command) {
        switch (command) {
            case CHOOSE -> choose();
            case LEFT, RIGHT -> toggle();
            case REMOVE -> delete();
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
        if (list.chosen() == HISTORY) {
            menus.showHistory(game);
        } else {
            use(saves(list.chosen()) ? Action.SAVE_STATE : Action.LOAD_STATE);
        }
    }

    private void toggle() {
        saving = !saving;
    }

    private void delete() {
        if (list.chosen() < RULE) {
            game.acts().deleteState(list.chosen());
        }
    }

    /** Undoing anything else would move the game, which no key does from inside a menu. */
    private boolean mayUndo() {
        return !undoing.get()
                && game.history().nextToUndo().map(Moment::reason).equals(Optional.of(Moment.Reason.DELETE));
    }

    private void undo() {
        undoing.set(true);
        game.acts().undo();
        game.readSlots(() -> undoing.set(false));
    }

    private void use(Action action) {
        if (list.chosen() < RULE) {
            game.chooseSlot(list.chosen());
            saving = false;
            if (action == Action.LOAD_STATE && game.state(game.slot()) != null) {
                menus.closeAll();
            }
            menus.host().perform(action);
        }
    }
}
