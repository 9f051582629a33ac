package sixelboy.terminal.input;

/**
 * A terminal's answer to a query. A session keeps these to itself.
 *
 * @param text the sequence without its ESC and string terminator: {@code [?62;4c} or {@code P>|XTerm(379)}
 */
public record Reply(String text) implements Event {
    /** The answer to a status request. There is one for each frame, so the parser always hands out this object. */
    public static final Reply READY = new Reply("[0n");

    /** The kitty keyboard flags for event types and for every key as a sequence. */
    private static final int RELEASE_FLAGS = 2 | 8;

    /** Whether this gives the flags of the kitty keyboard protocol that are in force. */
    public boolean isKittyFlags() {
        return matches("[?", "u");
    }

    /** Whether such flags make every key report its release. */
    public boolean promisesReleases() {
        return (Math.max(0, number(0)) & RELEASE_FLAGS) == RELEASE_FLAGS;
    }

    public boolean matches(String start, String end) {
        return text.startsWith(start) && text.endsWith(end);
    }

    /** One of the numbers between the semicolons of a control sequence, or -1 where there is none. */
    public int number(int index) {
        return Parameters.get(text, index, 0, -1);
    }
}
