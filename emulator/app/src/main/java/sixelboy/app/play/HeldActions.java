package sixelboy.app.play;

import java.util.HashMap;
import java.util.Map;
import sixelboy.app.play.settings.Action;
import sixelboy.core.Button;

/** The actions that last as long as a key or pad button is down. A release ends what its own press began. */
final class HeldActions {
    private final ButtonQueue joypad;
    private final Map<Object, Action> heldBy = new HashMap<>();

    HeldActions(ButtonQueue joypad) {
        this.joypad = joypad;
    }

    /** {@code source} is the key or pad button. */
    void press(Object source, Action action) {
        release(source);
        heldBy.put(source, action);
        switch (action) {
            case REWIND, FAST_FORWARD -> {}
            case TURBO_A, TURBO_B -> joypad.pressTurbo(button(action));
            default -> joypad.press(button(action));
        }
    }

    void release(Object source) {
        Action action = heldBy.remove(source);
        if (action != null) {
            end(action);
        }
    }

    void releaseAll() {
        heldBy.values().forEach(this::end);
        heldBy.clear();
    }

    boolean isHeld(Action action) {
        return heldBy.containsValue(action);
    }

    private void end(Action action) {
        switch (action) {
            case REWIND, FAST_FORWARD -> {}
            case TURBO_A, TURBO_B -> joypad.releaseTurbo(button(action));
            default -> joypad.release(button(action));
        }
    }

    private static Button button(Action action) {
        return switch (action) {
            case TURBO_A -> Button.A;
            case TURBO_B -> Button.B;
            default -> Button.valueOf(action.name());
        };
    }
}
