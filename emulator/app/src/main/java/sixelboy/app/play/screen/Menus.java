package sixelboy.app.play.screen;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.settings.Action;
import sixelboy.app.shared.UserError;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.input.MouseEvent;

/** The open menus, one over another. The top one is shown and gets the input. */
public final class Menus {
    /** An area of this many rows holds every menu well. */
    public static final int TALLEST = 23;

    private final Host host;
    private final Supplier<Clock> clock;
    private final Deque<Screen> open = new ArrayDeque<>();

    /** The clock is asked for late, because finding the time zone would delay the first picture. */
    public Menus(Host host, Supplier<Clock> clock) {
        this.host = host;
        this.clock = clock;
    }

    public boolean isOpen() {
        return !open.isEmpty();
    }

    public void showPause(LoadedGame game) {
        show(new PauseScreen(this, game));
    }

    public void showStates(LoadedGame game) {
        show(new StatesScreen(this, game));
    }

    public void showHelp() {
        show(new HelpScreen(this));
    }

    /** Shows the ROMs in a folder or a zip. */
    public void showPicker(Path place) throws UserError {
        show(new PickerScreen(this, place));
    }

    public void closeAll() {
        open.clear();
    }

    public void draw(Rect area, Canvas canvas) {
        if (isOpen()) {
            canvas.clearTargets();
            open.element().draw(area, canvas);
        }
    }

    /** Takes a press or a repeat, with the action that the key is bound to. */
    public void key(KeyEvent key, @Nullable Action bound) {
        if (!open.element().takeKey(key)) {
            run(Command.of(key.key()), bound, key.action() == KeyEvent.Action.REPEAT);
        }
    }

    public void padButton(PadButton button, @Nullable Action bound, boolean repeat) {
        if (repeat || !open.element().takePadButton(button)) {
            run(null, bound, repeat);
        }
    }

    /** Takes the wheel and the right button; {@link Canvas#point} takes the rest. */
    public void mouse(MouseEvent mouse) {
        if (mouse.action() == MouseEvent.Action.WHEEL_UP) {
            run(Command.SCROLL_UP);
        } else if (mouse.action() == MouseEvent.Action.WHEEL_DOWN) {
            run(Command.SCROLL_DOWN);
        } else if (mouse.action() == MouseEvent.Action.PRESS && mouse.button() == MouseEvent.Button.RIGHT) {
            back();
        }
    }

    private void run(@Nullable Command fixed, @Nullable Action bound, boolean repeat) {
        Command command = fixed != null || bound == null ? fixed : Command.of(bound);
        if (command != null && (!repeat || command.repeats())) {
            run(command);
        } else if (command == null
                && bound != null
                && !repeat
                && !open.element().takeAction(bound)) {
            host.perform(bound);
        }
    }

    private void run(Command command) {
        if (command == Command.BACK) {
            back();
        } else {
            open.element().run(command);
        }
    }

    Host host() {
        return host;
    }

    Clock clock() {
        return clock.get();
    }

    KeyNames keyNames() {
        return new KeyNames(host.settings());
    }

    /** A screen's own key, pressed while it is open, must not pile a second one on it. */
    void show(Screen screen) {
        open.removeIf(other -> other.getClass() == screen.getClass());
        open.push(screen);
    }

    void back() {
        open.pop();
    }

    Hint backHint() {
        return new Hint("Esc", "Back", this::back);
    }

    /** Returns to the game and acts there. */
    void leaveWith(Action action) {
        closeAll();
        host.perform(action);
    }
}
