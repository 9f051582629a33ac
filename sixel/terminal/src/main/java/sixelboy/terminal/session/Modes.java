package sixelboy.terminal.session;

import sixelboy.terminal.cells.Text;

/** The sequences that set a terminal up for a session, and those that put back all that they changed. */
final class Modes {
    static final int SYNCHRONIZED = 2026;

    private static final int AUTOWRAP = 7;
    private static final int CURSOR = 25;
    private static final int SIXEL_DISPLAY = 80;
    private static final int PRIVATE_REGISTERS = 1070;
    private static final int WIN32_INPUT = 9001;

    private static final int MOST_REGISTERS = 1024;

    static final int[] QUERIED = {AUTOWRAP, CURSOR, SIXEL_DISPLAY, PRIVATE_REGISTERS, SYNCHRONIZED, WIN32_INPUT};

    /** This comes before any query, since Apple Terminal prints part of those that it does not know. */
    static final String ALTERNATE_SCREEN = "\033[?1049h";

    /** What every terminal gets next, before anything is known about it. */
    static final String ENTER = "\033[0m\033[?25l\033[?7l\033[?1004h";

    static final String MOUSE_ON = "\033[?1000h\033[?1003h\033[?1006h";
    static final String MOUSE_OFF = "\033[?1003l\033[?1000l\033[?1006l";

    static final String PUSH_TITLE = "\033[22;2t";

    /** A terminal that keeps no stack of titles goes back to its own for an empty one. */
    static final String POP_TITLE = "\033]2;\033\\\033[23;2t";

    private static final int LONGEST_TITLE = 100;

    /** All five: event types and every key as a sequence give releases; the rest give positions and text. */
    private static final String PUSH_KITTY_FLAGS = "\033[>31u";

    private static final String END_OPEN_IMAGE = "\033\\";

    private final StringBuilder set = new StringBuilder();
    private final StringBuilder reset = new StringBuilder();

    // These are also what a picture on the shell's screen needs.
    private final StringBuilder beforePictures = new StringBuilder();
    private final StringBuilder afterPictures = new StringBuilder();

    private final boolean win32Input;

    /** The modes for a terminal that has answered, or for one that never will. */
    Modes(Probe probe) {
        Capabilities terminal = probe.capabilities();
        // Windows Terminal's kitty protocol overrides win32-input-mode, and has faults with layouts other than US.
        boolean kitty = probe.hasKittyKeyboard() && terminal.family() != Family.WINDOWS_TERMINAL;
        win32Input = !kitty && (probe.knows(WIN32_INPUT) || terminal.family() == Family.WINDOWS_TERMINAL);
        change(terminal.sixel(), "", END_OPEN_IMAGE);
        change(kitty, PUSH_KITTY_FLAGS + Probe.KITTY_FLAGS, "\033[<u");
        change(win32Input, "\033[?9001h", "\033[?9001l");
        changeForPictures(!probe.readsUtf8(), "\033%G", "\033%@");
        change(terminal.kittyGraphics(), "", "\033_Ga=d,d=A,q=2\033\\");
        if (terminal.sixel()) {
            changeForPictures(probe.wasSet(SIXEL_DISPLAY, false) && !probe.isOldXterm(), "\033[?80l", "\033[?80h");
            changeForPictures(!probe.wasSet(PRIVATE_REGISTERS, true), "\033[?1070h", "\033[?1070l");
            boolean allowsMore = terminal.family() == Family.XTERM || terminal.family() == Family.XTERM_JS;
            int wanted = allowsMore ? MOST_REGISTERS : Probe.USUAL_REGISTERS;
            if (terminal.registers() < wanted) {
                beforePictures.append("\033[?1;3;").append(wanted).append('S').append(Probe.REGISTERS);
                afterPictures.append("\033[?1;3;").append(terminal.registers()).append('S');
            }
        }
        // Windows says that focus reports were on when only its console host had them, so that is not asked.
        reset.append("\033[?1004l");
        // Without an alternate screen, as in mosh, the shell goes on where this leaves the cursor.
        reset.append("\033[0m\033[2J\033[H\033[?1049l");
        change(probe.wasSet(AUTOWRAP, true), "", "\033[?7h");
        change(probe.wasSet(CURSOR, true), "", "\033[?25h");
    }

    /** What follows {@link #ENTER} for this terminal. */
    String adapt() {
        return set + beforePictures();
    }

    String beforePictures() {
        return beforePictures.toString();
    }

    String afterPictures() {
        return afterPictures.toString();
    }

    /** Undoes everything, and writes a postscript on the shell's screen. */
    String leave(String postscript) {
        return reset + postscript + afterPictures;
    }

    /** Names the window. Whatever a terminal might obey is left out. */
    static String title(String text) {
        return "\033]2;" + Text.shorten(text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", ""), LONGEST_TITLE) + "\033\\";
    }

    boolean usesWin32Input() {
        return win32Input;
    }

    private void changeForPictures(boolean needed, String on, String off) {
        if (needed) {
            beforePictures.append(on);
            afterPictures.append(off);
        }
    }

    private void change(boolean needed, String on, String off) {
        if (needed) {
            set.append(on);
            reset.append(off);
        }
    }
}
