package sixelboy.app.play.settings;

import static sixelboy.app.play.device.PadButton.BACK;
import static sixelboy.app.play.device.PadButton.DPAD_DOWN;
import static sixelboy.app.play.device.PadButton.DPAD_LEFT;
import static sixelboy.app.play.device.PadButton.DPAD_RIGHT;
import static sixelboy.app.play.device.PadButton.DPAD_UP;
import static sixelboy.app.play.device.PadButton.EAST;
import static sixelboy.app.play.device.PadButton.GUIDE;
import static sixelboy.app.play.device.PadButton.LEFT_SHOULDER;
import static sixelboy.app.play.device.PadButton.LEFT_STICK_CLICK;
import static sixelboy.app.play.device.PadButton.LEFT_STICK_DOWN;
import static sixelboy.app.play.device.PadButton.LEFT_STICK_LEFT;
import static sixelboy.app.play.device.PadButton.LEFT_STICK_RIGHT;
import static sixelboy.app.play.device.PadButton.LEFT_STICK_UP;
import static sixelboy.app.play.device.PadButton.NORTH;
import static sixelboy.app.play.device.PadButton.RIGHT_SHOULDER;
import static sixelboy.app.play.device.PadButton.SOUTH;
import static sixelboy.app.play.device.PadButton.WEST;

import java.util.List;
import java.util.Locale;
import sixelboy.app.play.device.PadButton;
import sixelboy.core.Button;

/** What a key or a pad's button can be bound to, with its default bindings. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum Action {
    UP("Up", "up", DPAD_UP, LEFT_STICK_UP),
    DOWN("Down", "down", DPAD_DOWN, LEFT_STICK_DOWN),
    LEFT("Left", "left", DPAD_LEFT, LEFT_STICK_LEFT),
    RIGHT("Right", "right", DPAD_RIGHT, LEFT_STICK_RIGHT),
    A("A", "x", SOUTH),
    /** Y and W are in Z's place on QWERTZ and AZERTY keyboards. */
    B("B", "z y w", EAST, WEST),
    START("Start", "enter", PadButton.START),
    SELECT("Select", "backspace", BACK),
    TURBO_A("Turbo A", "s"),
    TURBO_B("Turbo B", "a"),
    MENU("Menu", "escape", GUIDE, LEFT_STICK_CLICK),
    PAUSE("Pause", "p"),
    STEP("Step one frame", "n"),
    REWIND("Rewind", "r", LEFT_SHOULDER),
    FAST_FORWARD("Fast-forward", "tab space", RIGHT_SHOULDER),
    FAST_FORWARD_LOCK("Fast-forward lock", "f"),
    SLOW_MOTION("Slow motion", "d"),
    RESET("Reset", "ctrl+r"),
    SAVE_STATE("Save state", "f5 k"),
    LOAD_STATE("Load state", "f8 l"),
    UNDO("Undo", "u"),
    PREVIOUS_SLOT("Previous slot", "["),
    NEXT_SLOT("Next slot", "]"),
    STATES("States", "f6 t"),
    HISTORY("History", "f7"),
    RESUME("Resume last session", "j"),
    DEBUG("Debugger", "f9"),
    FIND_VALUE("Find a value", "f4"),
    OPEN("Open a game", "o"),
    SCREENSHOT("Screenshot", "f12 c"),
    RECORD_GIF("Record a GIF", "g"),
    RATES("Frame and byte rates", "f3 %"),
    MUTE("Mute", "m"),
    VOLUME_DOWN("Volume down", "-"),
    VOLUME_UP("Volume up", "+ ="),
    HELP("Help", "f1 h ?"),
    QUIT("Quit", "ctrl+c q"),
    SWITCH_CONSOLE("Switch consoles", "e f2", NORTH),
    // While two consoles are played, these take their keys from actions that are off then.
    SECOND_UP("Player 2: Up", "i"),
    SECOND_DOWN("Player 2: Down", "k"),
    SECOND_LEFT("Player 2: Left", "j"),
    SECOND_RIGHT("Player 2: Right", "l"),
    SECOND_A("Player 2: A", "t"),
    SECOND_B("Player 2: B", "r"),
    SECOND_START("Player 2: Start", "u"),
    SECOND_SELECT("Player 2: Select", "b");

    private final String label;
    private final String keys;
    private final List<PadButton> padButtons;

    Action(String label, String keys, PadButton... padButtons) {
        this.label = label;
        this.keys = keys;
        this.padButtons = List.of(padButtons);
    }

    /** What menus call it. */
    public String label() {
        return label;
    }

    /** Whether it lasts for as long as its key is down. */
    public boolean isHeld() {
        return isButton() || this == REWIND || this == FAST_FORWARD;
    }

    /** Whether it presses one of the console's buttons. */
    public boolean isButton() {
        return compareTo(TURBO_B) <= 0 || isSecondPlayers();
    }

    /** Whether it is of the second set of keys. */
    public boolean isSecondPlayers() {
        return compareTo(SECOND_UP) >= 0;
    }

    /** The mask of the console's button that it holds down; 0 if there is none. */
    public int buttonMask() {
        return switch (this) {
            case UP, SECOND_UP -> Button.UP.mask();
            case DOWN, SECOND_DOWN -> Button.DOWN.mask();
            case LEFT, SECOND_LEFT -> Button.LEFT.mask();
            case RIGHT, SECOND_RIGHT -> Button.RIGHT.mask();
            case A, SECOND_A -> Button.A.mask();
            case B, SECOND_B -> Button.B.mask();
            case START, SECOND_START -> Button.START.mask();
            case SELECT, SECOND_SELECT -> Button.SELECT.mask();
            default -> 0;
        };
    }

    /** Whether it is done again for as long as its key repeats. */
    public boolean repeats() {
        return this == STEP || this == VOLUME_DOWN || this == VOLUME_UP;
    }

    List<Chord> defaultKeys() {
        return Chord.parseAll(keys);
    }

    List<PadButton> defaultPadButtons() {
        return padButtons;
    }

    /** Its name in the settings file, such as {@code fast-forward}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
