package sixelboy.app.play.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sixelboy.app.play.game.ButtonQueue;
import sixelboy.app.play.settings.Action;
import sixelboy.core.Button;
import sixelboy.terminal.input.InputQueue;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.MouseEvent;

/** The actions that last as long as a key or pad button is down. A release ends what its own press began. */
public final class HeldActions {
    private record Press(Action action, int player) {}

    private final InputQueue keys;
    private final List<ButtonQueue> players;

    /** What each press began, by the key's position, or the button of the pad or mouse. */
    private final Map<Object, Press> begun = new HashMap<>();

    public HeldActions(InputQueue keys, List<ButtonQueue> players) {
        this.keys = keys;
        this.players = players;
    }

    public void begin(Object source, Action action) {
        begin(source, action, 0);
    }

    void begin(Object source, Action action, int player) {
        begun.put(source, new Press(action, action.isSecondPlayers() ? 1 : player));
        holdButtons();
    }

    public void endReleasedKeys() {
        begun.keySet().removeIf(source -> source instanceof Key key && !keys.isHeld(key));
        holdButtons();
    }

    void end(Object source) {
        begun.remove(source);
        holdButtons();
    }

    /** A click on an action's hint holds it until the mouse button is let go. */
    public void beginClick(Action action) {
        begin(MouseEvent.Button.LEFT, action);
    }

    public void endClick() {
        end(MouseEvent.Button.LEFT);
    }

    public void endAll() {
        begun.clear();
        holdButtons();
    }

    public boolean isHeld(Action action) {
        for (Press press : begun.values()) {
            if (press.action == action) {
                return true;
            }
        }
        return false;
    }

    private void holdButtons() {
        for (int player = 0; player < players.size(); player++) {
            int held = 0;
            int turbo = 0;
            for (Press press : begun.values()) {
                if (press.player == player) {
                    held |= press.action.buttonMask();
                    turbo |= press.action == Action.TURBO_A ? Button.A.mask() : 0;
                    turbo |= press.action == Action.TURBO_B ? Button.B.mask() : 0;
                }
            }
            players.get(player).hold(held, turbo);
        }
    }
}
