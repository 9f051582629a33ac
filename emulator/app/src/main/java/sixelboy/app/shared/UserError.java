package sixelboy.app.shared;

/** A mistake that the user can mend. It is shown as one line, with no stack trace, and the exit status is 2. */
public final class UserError extends Exception {
    private static final long serialVersionUID = 1L;

    public UserError(String message) {
        super(message);
    }
}
