package sixelboy.app.play.input;

import java.util.HashMap;
import java.util.Map;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.game.ButtonQueue;
import sixelboy.app.play.settings.Action;
import sixelboy.core.Button;
import sixelboy.terminal.input.InputQueue;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.MouseEvent;

/** The actions that last as long as a key or pad button is down. A release ends what its own press began. */
public final class HeldActions {
    private final InputQueue keys;
    private final ButtonQueue buttons;

    /** What each press began, by the key's position, or the button of the pad or mouse. */
    private final Map<Object, Action> begun = new HashMap<>();

    public HeldActions(InputQueue keys, ButtonQueue buttons) {
        this.keys = keys;
        this.buttons = buttons;
    }

    public void begin(Object source, Action action) {
        begun.put(source, action);
        holdButtons();
    }

    public void endReleasedKeys() {
        begun.keySet().removeIf(source -> source instanceof Key key && !keys.isHeld(key));
        holdButtons();
    }

    void end(PadButton button) {
        begun.remove(button);
        holdButtons();
    }

    /** A click on an action's hint holds it until the mouse button is let go. */
    public void beginClick(Action action) {
        begin(MouseEvent.Button.LEFT, action);
    }

    public void endClick() {
        begun.remove(MouseEvent.Button.LEFT);
        holdButtons();
    }

    public void endAll() {
        begun.clear();
        holdButtons();
    }

    public boolean isHeld(Action action) {
        return begun.containsValue(action);
    }

    private void holdButtons() {
        int held = 0;
        int turbo = 0;
        for (Action action : begun.values()) {
            held |= action.buttonMask();
            turbo |= action == Action.TURBO_A ? Button.A.mask() : action == Action.TURBO_B ? Button.B.mask() : 0;
        }
        buttons.hold(held, turbo);
    }
}
