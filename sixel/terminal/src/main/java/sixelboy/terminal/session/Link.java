package sixelboy.terminal.session;

import sixelboy.terminal.cells.Output;

/** The way to a terminal, as one who sends it frames needs it. */
public interface Link {
    /** Ends a frame. The terminal answers it when it has dealt with everything before. */
    String ASK_FOR_ACK = "\033[5n";

    /** Writes with nothing in between, and waits while the terminal takes no more. False if the session has left it. */
    boolean write(Output frame);

    /** Sends a query that is answered apart from the acknowledgements, and returns its ticket. */
    long fence();

    /** Whether a fence has been answered: then every acknowledgement asked for before it has come, or never will. */
    boolean hasPassed(long ticket);
}
