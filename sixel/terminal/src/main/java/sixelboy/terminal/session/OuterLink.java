package sixelboy.terminal.session;

/**
 * The way to the terminal outside tmux or GNU screen, which acknowledge frames themselves however slow the link behind
 * them is. Times are those of {@link System#nanoTime}.
 */
public interface OuterLink {
    /** What a time is until there is one. */
    long NONE = Long.MIN_VALUE;

    /** The shortest time that an answer has taken; none where there is no multiplexer, or nothing gets through it. */
    long roundTrip();

    /**
     * Sends a query behind all that has been written. The multiplexer takes the answer for typing: it goes to whichever
     * pane is active by then, and uses up a prefix key. So ask seldom, and best just after a key.
     */
    void ask();

    long lastAnswerAt();

    long lastKeyAt();
}
