package sixelboy.app.play.game;

import sixelboy.app.play.settings.Action;

/** Whether a second console is linked to the game, and how. */
public enum Cable {
    NONE,
    /** Both consoles are played here, and the main keys are the first one's. */
    KEYS_ON_FIRST,
    KEYS_ON_SECOND,
    /** The other console is played across the network. */
    REMOTE,
    /** The same, while the other player has paused or is not heard from. */
    WAITING;

    public boolean isLocal() {
        return this == KEYS_ON_FIRST || this == KEYS_ON_SECOND;
    }

    public boolean isRemote() {
        return this == REMOTE || this == WAITING;
    }

    /** A linked console cannot go to another time alone, and across a network it cannot set the pace. */
    public boolean allows(Action action) {
        return switch (action) {
            case REWIND, SAVE_STATE, LOAD_STATE, UNDO, PREVIOUS_SLOT, NEXT_SLOT, STATES, HISTORY, RESUME, DEBUG ->
                this == NONE;
            case FIND_VALUE, STEP, FAST_FORWARD, FAST_FORWARD_LOCK, SLOW_MOTION -> !isRemote();
            case SWITCH_CONSOLE -> isLocal();
            default -> isLocal() || !action.isSecondPlayers();
        };
    }
}
