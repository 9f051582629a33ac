package sixelboy.app.play.doctor;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sixelboy.core.Frame;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.display.Layout;
import sixelboy.terminal.session.Advice;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Geometry;
import sixelboy.terminal.session.KeyReleases;
import sixelboy.terminal.session.Session;

/** What {@code doctor} says about a terminal. */
final class TerminalFindings {
    private static final int COMFORTABLE_SCALE = 3;
    private static final int STATUS_ROWS = 1;

    /** A Game Boy Color shows this many at once, short of tricks. */
    private static final int GAME_COLOURS = 56;

    private static final Duration NOTICEABLE_DELAY = Duration.ofMillis(50);

    private TerminalFindings() {}

    static List<Finding> of(Session session) throws InterruptedException {
        // This waits for the last replies, so it comes first.
        KeyReleases releases = session.findKeyReleases();
        return List.of(terminal(session), picture(session), window(session), keys(session, releases), link(session));
    }

    private static Finding terminal(Session session) {
        Capabilities terminal = session.capabilities();
        String name = terminal.name().isEmpty()
                ? "unnamed (TERM=" + session.environment().getOrDefault("TERM", "") + ")"
                : terminal.name();
        String colours = switch (terminal.backdrop()) {
            case DARK -> "dark background";
            case LIGHT -> "light background";
            case UNKNOWN -> "unknown background";
            case NO_COLOUR -> "text without colour (NO_COLOR)";
        };
        return new Finding("Terminal", name + ", " + colours, "");
    }

    private static Finding picture(Session session) {
        Capabilities terminal = session.capabilities();
        Optional<Advice> advice = Advice.onPicture(session);
        if (advice.isPresent()) {
            return new Finding(
                    "Picture",
                    "half blocks. " + advice.get().problem(),
                    advice.get().cure());
        } else if (!terminal.sixel()) {
            return new Finding("Picture", "kitty graphics", "");
        }
        String cure = terminal.registers() < GAME_COLOURS
                ? "Colour games lose some colours. Give the terminal 256 colour registers."
                : "";
        return new Finding("Picture", "Sixel, with " + terminal.registers() + " colours to an image", cure);
    }

    private static Finding window(Session session) {
        Geometry window = session.geometry();
        try (var display = new Display(session, Graphics.AUTO, Frame.WIDTH, Frame.HEIGHT)) {
            Layout layout = display.arrange(STATUS_ROWS, 0, 0);
            boolean blocks = display.graphics().isBlocks();
            String cell =
                    window.cellIsKnown() ? window.cellWidth() + "x" + window.cellHeight() + " pixels" : "unknown size";
            String fit = !layout.fits()
                    ? "too small for the picture"
                    : layout.scale() == 0 ? "the picture is reduced" : "the picture is " + layout.scale() + "x";
            int wanted = blocks ? 1 : COMFORTABLE_SCALE;
            int columns = Math.max(window.columns(), cells(wanted * Frame.WIDTH, blocks ? 1 : window.cellWidth()));
            int rows = Math.max(
                    window.rows(), cells(wanted * Frame.HEIGHT, blocks ? 2 : window.cellHeight()) + STATUS_ROWS);
            return new Finding(
                    "Window",
                    "%dx%d cells of %s; %s".formatted(window.columns(), window.rows(), cell, fit),
                    layout.scale() < wanted
                            ? "Enlarge it to %dx%d cells for %dx.".formatted(columns, rows, wanted)
                            : "");
        }
    }

    private static Finding keys(Session session, KeyReleases releases) {
        Optional<Advice> advice = Advice.onKeys(session, releases);
        String found = switch (releases) {
            case WIN32_INPUT_MODE -> "held keys work, through win32-input-mode";
            case KITTY_PROTOCOL -> "held keys work, through the kitty keyboard protocol";
            case X11_KEYMAP -> "held keys work, through the X server's keymap";
            case REPEATS -> "no releases. " + advice.orElseThrow().problem();
        };
        return new Finding("Keys", found, advice.map(Advice::cure).orElse(""));
    }

    private static Finding link(Session session) throws InterruptedException {
        Optional<Duration> roundTrip = session.measureRoundTrip(0);
        if (roundTrip.isEmpty()) {
            return new Finding("Link", "no answer within a second", "");
        }
        return new Finding(
                "Link",
                String.format(
                        Locale.ROOT, "%.1f ms there and back", roundTrip.get().toNanos() / 1e6),
                roundTrip.get().compareTo(NOTICEABLE_DELAY) > 0
                        ? "Every key shows this much later. Play on the machine that you sit at."
                        : "");
    }

    private static int cells(int pixels, int cell) {
        return (pixels + cell - 1) / cell;
    }
}
