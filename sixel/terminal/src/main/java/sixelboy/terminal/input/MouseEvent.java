package sixelboy.terminal.input;

import org.jspecify.annotations.Nullable;

/**
 * The mouse did something in the cell at {@code x}, {@code y}, counted from 0.
 *
 * @param modifiers as in {@link KeyEvent}
 */
public record MouseEvent(Action action, Button button, int x, int y, int modifiers) implements Event {
    public enum Action {
        PRESS,
        RELEASE,
        MOVE,
        WHEEL_UP,
        WHEEL_DOWN
    }

    public enum Button {
        LEFT,
        MIDDLE,
        RIGHT,
        NONE
    }

    /** Reads an SGR mouse report. Sideways wheels and extra buttons give nothing. */
    static @Nullable MouseEvent ofReport(int code, int column, int row, boolean down) {
        int modifiers = code >> 2 & 7;
        Action action = switch (code & ~0x1C) {
            case 0, 1, 2 -> down ? Action.PRESS : Action.RELEASE;
            case 32, 33, 34, 35 -> Action.MOVE;
            case 64 -> Action.WHEEL_UP;
            case 65 -> Action.WHEEL_DOWN;
            default -> null;
        };
        Button button = code >= 64 ? Button.NONE : Button.values()[code & 3];
        return action == null ? null : new MouseEvent(action, button, column - 1, row - 1, modifiers);
    }
}
