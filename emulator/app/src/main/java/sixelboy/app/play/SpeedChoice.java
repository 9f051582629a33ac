package sixelboy.app.play;

import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.settings.Action;

/** What the player has asked of the game's time. */
final class SpeedChoice {
    private boolean paused;
    private Motion locked = Motion.NORMAL;

    /** Held keys win over a pause, so that a paused game can be wound to a place; a pause wins over a lock. */
    Motion motion(HeldActions controls) {
        if (controls.isHeld(Action.REWIND)) {
            return Motion.BACKWARDS;
        } else if (controls.isHeld(Action.FAST_FORWARD)) {
            return Motion.FAST;
        }
        return paused ? Motion.PAUSED : locked;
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
