package sixelboy.terminal.session;

import java.util.Map;
import java.util.Optional;

/** Something that a terminal lacks, and what its user can do about it. Each is one short sentence or two. */
public record Advice(String problem, String cure) {
    private static final String GOOD_TERMINALS = "foot, WezTerm, kitty or Windows Terminal 1.22+";

    /** Why the terminal can show no real pixels, if it cannot. */
    public static Optional<Advice> onPicture(Session session) {
        Capabilities terminal = session.capabilities();
        if (terminal.sixel() || terminal.kittyGraphics()) {
            return Optional.empty();
        } else if (!terminal.answers()) {
            return advise("The terminal does not say what it can do.", "If it has Sixel, add --graphics sixel.");
        }
        Map<String, String> environment = session.environment();
        return switch (terminal.family()) {
            case XTERM -> advise("This xterm has Sixel off.", "Start it as: xterm -ti vt340");
            case TMUX -> advise("No Sixel in this tmux.", "Run outside it, or tmux 3.4+ in a Sixel terminal.");
            case WINDOWS_TERMINAL -> advise("No Sixel before Windows Terminal 1.22.", "Update it.");
            case FOOT -> advise("This foot has Sixel off.", "Remove tweak.sixel=no from foot.ini.");
            default -> {
                if (environment.containsKey("STY")) {
                    yield advise("GNU screen has no Sixel.", "Run outside it.");
                } else if (environment.getOrDefault("TERM_PROGRAM", "").equals("vscode")) {
                    yield advise("VS Code has images off.", "Set terminal.integrated.enableImages.");
                }
                yield advise("No Sixel here.", "Use " + GOOD_TERMINALS + ".");
            }
        };
    }

    /** Why two keys cannot be held at once, if they cannot. */
    public static Optional<Advice> onKeys(Session session, KeyReleases releases) {
        if (releases != KeyReleases.REPEATS) {
            return Optional.empty();
        }
        String problem = "Held keys are guessed from repeats, so they start late and only one holds at a time.";
        Capabilities terminal = session.capabilities();
        if (terminal.name().startsWith("WezTerm")) {
            return advise(problem, "Set enable_kitty_keyboard = true in wezterm.lua.");
        }
        return switch (terminal.family()) {
            case TMUX -> advise(problem, "Run outside tmux, which passes on no key releases.");
            case XTERM ->
                advise(
                        problem,
                        "xterm needs its own X display, with DISPLAY and WINDOWID set. Over ssh, use foot, kitty or"
                                + " Windows Terminal.");
            default -> advise(problem, "Use foot, kitty, Windows Terminal, or xterm on a local display.");
        };
    }

    private static Optional<Advice> advise(String problem, String cure) {
        return Optional.of(new Advice(problem, cure));
    }
}
