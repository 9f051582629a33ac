package sixelboy.app.play;

import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Settings;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;

/** Sends each key and pad button where it belongs: to the open menu, to the game's buttons, or to an action. */
final class Inputs {
    static final long NEVER = Long.MAX_VALUE;

    private static final long PAD_REPEAT_DELAY = TimeUnit.MILLISECONDS.toNanos(350);
    private static final long PAD_REPEAT_PERIOD = TimeUnit.MILLISECONDS.toNanos(70);

    private final HeldActions controls;
    private final Menus menus;
    private final Consumer<Action> actions;
    private final IntConsumer unboundCharacters;
    private Keymap keymap;
    private @Nullable PadButton repeating;
    private long nextRepeat;

    Inputs(
            Settings settings,
            HeldActions controls,
            Menus menus,
            Consumer<Action> actions,
            IntConsumer unboundCharacters) {
        this.controls = controls;
        this.menus = menus;
        this.actions = actions;
        this.unboundCharacters = unboundCharacters;
        keymap = new Keymap(settings);
    }

    void settingsChanged(Settings settings) {
        keymap = new Keymap(settings);
    }

    /** The keys whose release matters now. In a menu none does, so that quick typing is never taken for a held key. */
    Set<Key> holdable() {
        return menus.isOpen() ? Set.of() : keymap.holdable();
    }

    /** Returns whether the screen may have changed, which it has not when the game alone got the key. */
    boolean key(KeyEvent key) {
        if (key.action() == KeyEvent.Action.RELEASE) {
            controls.release(key.position());
            return false;
        }
        Action action = keymap.of(key);
        boolean repeat = key.action() == KeyEvent.Action.REPEAT;
        if (menus.isOpen()) {
            menus.key(key, action);
            return true;
        } else if (action == null && !repeat && !key.has(KeyEvent.CTRL | KeyEvent.ALT)) {
            // AZERTY's digits need Shift, so their place counts too.
            int placed = key.position().code();
            unboundCharacters.accept(
                    placed >= '0' && placed <= '9' ? placed : key.key().code());
            return true;
        }
        return inGame(key.position(), action, repeat);
    }

    /** Returns whether the screen may have changed. */
    boolean padButton(PadButton button, boolean down, long now) {
        if (!down) {
            repeating = repeating == button ? null : repeating;
            controls.release(button);
            return false;
        } else if (menus.isOpen()) {
            repeating = button;
            nextRepeat = now + PAD_REPEAT_DELAY;
            menus.padButton(button, keymap.of(button), false);
            return true;
        }
        return inGame(button, keymap.of(button), false);
    }

    /** How long until {@link #repeatPadButton} has something to do. A pad, unlike a keyboard, does not repeat. */
    long nanosToPadRepeat(long now) {
        return repeating == null || !menus.isOpen() ? NEVER : nextRepeat - now;
    }

    /** Returns whether the screen may have changed. */
    boolean repeatPadButton(long now) {
        PadButton button = repeating;
        if (button == null || nanosToPadRepeat(now) > 0) {
            return false;
        }
        nextRepeat = now + PAD_REPEAT_PERIOD;
        menus.padButton(button, keymap.of(button), true);
        return true;
    }

    private boolean inGame(Object source, @Nullable Action action, boolean repeat) {
        if (action == null || (repeat && !Hotkeys.repeats(action))) {
            return false;
        } else if (action.isHeld()) {
            controls.press(source, action);
            return false;
        }
        actions.accept(action);
        return true;
    }
}
