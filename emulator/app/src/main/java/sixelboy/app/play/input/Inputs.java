package sixelboy.app.play.input;

import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.PlayClock;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;

/** Sends each key and pad button where it belongs: to the open menu, to the game's buttons, or to an action. */
public final class Inputs {
    /** Gets what is for neither a menu nor the console's buttons. */
    public interface Listener {
        /** Hears of each press in the game, before anything comes of it. */
        void pressing(@Nullable Action action);

        void perform(Action action);

        /** Shows a question until the next press, or with "" takes it away. */
        void ask(String question);

        /** Takes a character that is bound to nothing. */
        void typed(int character);
    }

    private static final long PAD_REPEAT_DELAY = TimeUnit.MILLISECONDS.toNanos(350);
    private static final long PAD_REPEAT_PERIOD = TimeUnit.MILLISECONDS.toNanos(70);

    private final HeldActions held;
    private final Menus menus;
    private final Listener listener;
    private final Settings settings;
    private Cable cable = Cable.NONE;
    private int pads = 1;
    private Keymap keymap;
    private @Nullable PadButton repeating;
    private long nextRepeat;
    private boolean askedToQuit;

    public Inputs(Settings settings, HeldActions held, Menus menus, Listener listener) {
        this.settings = settings;
        this.held = held;
        this.menus = menus;
        this.listener = listener;
        keymap = new Keymap(settings);
    }

    public void settingsChanged() {
        keymap = new Keymap(settings, cable.isLocal() || (pads > 1 && settings.get(Setting.SECOND_KEYS)));
    }

    /** With two consoles at this terminal there is a second set of keys, and pads take turns to belong to each player. */
    public void useCable(Cable now) {
        cable = now;
        settingsChanged();
    }

    /** A Super Game Boy game that reads several pads has a player for each. */
    public void usePads(int read) {
        if (pads != read) {
            pads = read;
            settingsChanged();
        }
    }

    /** The keys whose release matters now. In a menu none does, so that quick typing is never taken for a held key. */
    public Set<Key> holdable() {
        return menus.isOpen() ? Set.of() : keymap.holdable();
    }

    /** Returns whether the screen may have changed, which it has not when the game alone got the key. */
    public boolean key(KeyEvent key) {
        if (key.action() == KeyEvent.Action.RELEASE) {
            held.endReleasedKeys();
            return false;
        }
        Action action = keymap.of(key);
        boolean repeat = key.action() == KeyEvent.Action.REPEAT;
        if (menus.isOpen()) {
            menus.key(key, action);
            return true;
        }
        if (action == null && key.key().isCharacter() && (key.modifiers() & ~KeyEvent.SHIFT) == KeyEvent.ALT) {
            // Esc and a letter that a slow link delivers together read as Alt. What follows was meant for the menu.
            return inGame(
                    key.position(),
                    0,
                    keymap.of(KeyEvent.press(Key.ESCAPE, 0)) == Action.MENU ? Action.MENU : null,
                    repeat);
        }
        if (!repeat && (action != null || !key.key().isModifier())) {
            // A letter lies among the game's keys, and is easily hit by mistake.
            boolean asks = action == Action.QUIT
                    && key.key().isCharacter()
                    && !key.has(KeyEvent.CTRL | KeyEvent.ALT)
                    && !askedToQuit;
            askToQuit(asks ? "Press " + key.key() + " again to quit" : "");
            if (asks) {
                return true;
            }
            listener.pressing(action);
        }
        if (action == null && !repeat && !key.has(KeyEvent.CTRL | KeyEvent.ALT)) {
            // AZERTY's digits need Shift, so their place counts too.
            int placed = key.position().code();
            listener.typed(placed >= '0' && placed <= '9' ? placed : key.key().code());
            return true;
        }
        return inGame(key.position(), 0, action, repeat);
    }

    /** Returns whether the screen may have changed. */
    public boolean padButton(int pad, PadButton button, boolean down, long now) {
        Object source = List.of(pad, button);
        if (!down) {
            repeating = repeating == button ? null : repeating;
            held.end(source);
            return false;
        } else if (menus.isOpen()) {
            repeating = button;
            nextRepeat = now + PAD_REPEAT_DELAY;
            menus.padButton(button, keymap.of(button), false);
            return true;
        }
        askToQuit("");
        listener.pressing(keymap.of(button));
        return inGame(source, pad % (cable.isLocal() ? 2 : pads), keymap.of(button), false);
    }

    /** How long until {@link #repeatPadButton} has something to do. A pad, unlike a keyboard, does not repeat. */
    public long nanosToPadRepeat(long now) {
        return repeating == null || !menus.isOpen() ? PlayClock.FOREVER : nextRepeat - now;
    }

    /** Returns whether the screen may have changed. */
    public boolean repeatPadButton(long now) {
        PadButton button = repeating;
        if (button == null || nanosToPadRepeat(now) > 0) {
            return false;
        }
        nextRepeat = now + PAD_REPEAT_PERIOD;
        menus.padButton(button, keymap.of(button), true);
        return true;
    }

    private void askToQuit(String question) {
        if (askedToQuit || !question.isEmpty()) {
            listener.ask(question);
        }
        askedToQuit = !question.isEmpty();
    }

    private boolean inGame(Object source, int player, @Nullable Action action, boolean repeat) {
        if (action == null || (repeat && !action.repeats())) {
            return false;
        } else if (action.isButton() || (action.isHeld() && cable.allows(action))) {
            held.begin(source, action, player);
            return false;
        }
        listener.perform(action);
        return true;
    }
}
