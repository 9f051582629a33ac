package sixelboy.app.play.input;

import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.settings.Action;

/** What the player has asked of the game's time. */
public final class SpeedChoice {
    private boolean paused;
    private boolean awaitingFirstKey;
    private Motion locked = Motion.NORMAL;

    /** Held keys win over a pause, so that a paused game can be wound to a place; a pause wins over a lock. */
    public Motion motion(HeldActions held) {
        if (held.isHeld(Action.REWIND)) {
            return Motion.BACKWARDS;
        } else if (held.isHeld(Action.FAST_FORWARD)) {
            return Motion.FAST;
        }
        return paused ? Motion.PAUSED : locked;
    }

    /** Starts afresh for another game. */
    public void begin(boolean pausedUntilFirstKey) {
        paused = awaitingFirstKey = pausedUntilFirstKey;
        locked = Motion.NORMAL;
    }

    /** Takes a press, and returns whether it is the first key that the game has waited for. */
    public boolean takeFirstKey(@Nullable Action action) {
        boolean first = awaitingFirstKey;
        awaitingFirstKey = false;
        // These two work on the pause themselves.
        if (first && action != Action.PAUSE && action != Action.STEP) {
            paused = false;
        }
        return first;
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean on) {
        paused = on;
    }

    /** Locks a speed, or lets go of it if it is locked already. */
    void toggle(Motion speed) {
        locked = locked == speed ? Motion.NORMAL : speed;
    }
}
