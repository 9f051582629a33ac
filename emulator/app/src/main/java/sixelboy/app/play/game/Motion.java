package sixelboy.app.play.game;

/** How the game's time moves. */
public enum Motion {
    NORMAL,
    PAUSED,
    FAST,
    SLOW,
    BACKWARDS
}
