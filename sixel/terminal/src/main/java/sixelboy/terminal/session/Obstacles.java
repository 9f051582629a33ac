package sixelboy.terminal.session;

import java.util.Optional;

/** What stands between a session and good play, with the cure. Those on the picture fit in a row of 80 columns. */
public final class Obstacles {
    private Obstacles() {}

    /** Why the terminal can show no real pixels, if it cannot. */
    public static Optional<Finding> onPicture(Session session) {
        Capabilities terminal = session.capabilities();
        if (terminal.sixel() || terminal.kittyGraphics()) {
            return Optional.empty();
        } else if (!terminal.answers()) {
            return found("The terminal does not answer.", "If it has Sixel, add --graphics sixel.");
        }
        // Leaving a multiplexer is no cure where the terminal outside it has no images either.
        Family outer = session.outerFamily();
        return switch (outer == Family.VTE || outer == Family.ALACRITTY ? outer : terminal.family()) {
            case XTERM -> found("This xterm has Sixel off.", "Start it as: xterm -ti vt340");
            case FOOT -> found("This foot has Sixel off.", "Remove tweak.sixel=no from foot.ini.");
            case WINDOWS_TERMINAL -> found("This console has no Sixel.", "Use Windows Terminal 1.22 or later.");
            case XTERM_JS ->
                found("Images are off.", "VS Code needs terminal.integrated.enableImages, gpuAcceleration.");
            case TMUX ->
                session.losesSixelOutside()
                        ? found("No Sixel outside this tmux.", "Use a terminal with Sixel, such as foot.")
                        : found("No Sixel in this tmux.", "Run outside it, or use tmux 3.4+ built with Sixel.");
            case SCREEN -> found("GNU screen passes no images.", "Run outside it.");
            case MOSH -> found("mosh passes no images.", "Use ssh -C, or try --graphics sextants.");
            default -> found("This terminal shows no images.", useABetterTerminal(session));
        };
    }

    /** Why two keys cannot be held at once, if they cannot. */
    public static Optional<Finding> onKeys(Session session, KeyReleases releases) {
        if (releases != KeyReleases.REPEATS) {
            return Optional.empty();
        }
        String cure = switch (session.capabilities().family()) {
            case WEZTERM -> "Set enable_kitty_keyboard = true in wezterm.lua.";
            case TMUX, SCREEN ->
                "Run outside " + session.capabilities().family().title() + ", which passes on no releases.";
            case MOSH -> "Use ssh -C: mosh passes on no releases.";
            case XTERM, MLTERM ->
                HostSystem.isRemote(session.environment())
                        ? useABetterTerminal(session)
                        : "Install libxcb, and keep DISPLAY and WINDOWID as the terminal sets them.";
            default -> useABetterTerminal(session);
        };
        return found("Held keys are guessed from repeats, so they start late and only one holds at a time.", cure);
    }

    /** What helps a link that has been found slow, if it is ssh. Whether that compresses already cannot be seen. */
    public static Optional<Finding> onSlowLink(Session session) {
        boolean ssh = HostSystem.isRemote(session.environment())
                && session.capabilities().family() != Family.MOSH;
        return ssh ? found("The link is slow.", "Connect with ssh -C, or lower --scale.") : Optional.empty();
    }

    /** Each of these has both images and key releases. */
    private static String useABetterTerminal(Session session) {
        if (HostSystem.isRemote(session.environment())) {
            return "Use foot, kitty or Windows Terminal 1.22+.";
        }
        return switch (HostSystem.current(session.environment())) {
            case LINUX -> "Use foot, kitty or xterm -ti vt340.";
            case WINDOWS, WSL -> "Use Windows Terminal 1.22 or later.";
            case MACOS -> "Use kitty, Ghostty or iTerm2.";
        };
    }

    private static Optional<Finding> found(String problem, String cure) {
        return Optional.of(new Finding(problem, cure));
    }
}
