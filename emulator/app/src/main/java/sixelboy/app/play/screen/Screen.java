package sixelboy.app.play.screen;

import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.KeyEvent;

/** One menu or dialogue. */
interface Screen {
    void draw(Rect area, Canvas canvas);

    /** Does anything but {@link MenuCommand#BACK}, which closes the screen. */
    void run(MenuCommand command);

    /** Whether a guest may see it. */
    default boolean isForGuests() {
        return false;
    }

    /** Whether it takes the place of the game and its status, and is no dialogue over them. */
    default boolean fillsWindow() {
        return false;
    }

    /** Hears that it will not be shown again. */
    default void closed() {}

    /** Sees a key before it becomes a command, and returns whether it has used it. */
    default boolean takeKey(KeyEvent key) {
        return false;
    }

    /** Sees an action that is no command before the game does, and returns whether it has used it. */
    default boolean takeAction(Action action) {
        return false;
    }

    /** Sees a pad's button before it becomes a command, and returns whether it has used it. */
    default boolean takePadButton(PadButton button) {
        return false;
    }
}
