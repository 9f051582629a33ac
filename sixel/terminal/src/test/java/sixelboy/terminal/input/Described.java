package sixelboy.terminal.input;

/** Events in few words: "+X" is a press, "=X" a repeat, "-X" a release, "Ctrl-" a modifier and "@Z" a position. */
public final class Described {
    private Described() {}

    public static String of(Event event) {
        if (event instanceof KeyEvent key) {
            String action = switch (key.action()) {
                case PRESS -> "+";
                case REPEAT -> "=";
                case RELEASE -> "-";
            };
            return action
                    + (key.has(KeyEvent.CTRL) ? "Ctrl-" : "")
                    + (key.has(KeyEvent.ALT) ? "Alt-" : "")
                    + (key.has(KeyEvent.SHIFT) ? "Shift-" : "")
                    + key.key()
                    + (key.position().equals(key.key()) ? "" : "@" + key.position());
        } else if (event instanceof MouseEvent mouse) {
            return mouse.action() + "/" + mouse.button() + "/" + mouse.x() + "," + mouse.y();
        } else if (event instanceof Event.Focus focus) {
            return focus.gained() ? "focus" : "blur";
        }
        return event instanceof Reply reply
                ? "reply" + reply.text()
                : event.getClass().getSimpleName();
    }
}
