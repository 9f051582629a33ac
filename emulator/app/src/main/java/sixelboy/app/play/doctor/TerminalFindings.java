package sixelboy.app.play.doctor;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.display.Layout;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.session.Geometry;
import sixelboy.terminal.session.KeyReleases;
import sixelboy.terminal.session.Obstacles;
import sixelboy.terminal.session.Session;

/** What {@code doctor} finds out about a terminal. */
final class TerminalFindings {
    private static final int COMFORTABLE_SCALE = 3;
    private static final int STATUS_ROWS = 1;

    /** A Game Boy Color shows this many at once, short of tricks. */
    private static final int GAME_COLOURS = 56;

    private static final Duration NOTICEABLE_DELAY = Duration.ofMillis(50);

    /** Four frames of a scrolling game, and the time in which half of such frames are shown. */
    private static final int SAMPLE_BYTES = 40_000;

    private static final Duration SAMPLE_TIME = Duration.ofMillis(133);
    private static final int SAMPLES = 4;

    private TerminalFindings() {}

    /** By topic. */
    static Map<String, Finding> of(Session session) throws InterruptedException {
        // This waits for the last replies, so it comes first.
        KeyReleases releases = session.findKeyReleases();
        Map<String, Finding> findings = new LinkedHashMap<>();
        findings.put("Terminal", terminal(session));
        findings.put("Picture", Obstacles.onPicture(session).orElseGet(() -> picture(session.capabilities())));
        findings.put("Window", window(session));
        findings.put("Keys", Obstacles.onKeys(session, releases).orElseGet(() -> keys(releases)));
        Optional<Duration> roundTrip = session.measureRoundTrip(0);
        if (roundTrip.isPresent()) {
            findings.put("Delay", delay(roundTrip.get()));
            Optional<Finding> slowLink = Obstacles.onSlowLink(session);
            if (slowLink.isPresent() && isSlow(session, roundTrip.get())) {
                findings.put("Link", slowLink.get());
            }
        }
        return findings;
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
        return Finding.healthy(name + ", " + colours);
    }

    private static Finding picture(Capabilities terminal) {
        if (Graphics.AUTO.on(terminal) == Graphics.KITTY) {
            return Finding.healthy("kitty graphics");
        }
        String cure = terminal.registers() < GAME_COLOURS
                ? "Colour games lose some colours. Give the terminal 256 colour registers."
                : "";
        return new Finding("Sixel, with " + terminal.registers() + " colours to an image", cure);
    }

    private static Finding window(Session session) {
        Geometry window = session.geometry();
        try (var display = new Display(session, Graphics.AUTO, Frame.WIDTH, Frame.HEIGHT)) {
            Layout layout = display.arrange(STATUS_ROWS, 0, 0);
            boolean blocks = display.graphics().isBlocks();
            BlockShape dots = session.capabilities().finestBlocks();
            int scale = blocks ? 1 : COMFORTABLE_SCALE;
            int columns = cells(scale * Frame.WIDTH, blocks ? dots.across() : window.cellWidth());
            int rows = cells(scale * Frame.HEIGHT, blocks ? dots.down() : window.cellHeight()) + STATUS_ROWS;
            String cell =
                    window.cellIsKnown() ? " of " + window.cellWidth() + "x" + window.cellHeight() + " pixels" : "";
            String fit = !layout.fits()
                    ? "too small for the picture"
                    : layout.scale() == 0 ? "the picture is reduced" : "the picture is " + layout.scale() + "x";
            String found = "%dx%d cells%s; %s".formatted(window.columns(), window.rows(), cell, fit);
            if (window.columns() >= columns && window.rows() >= rows) {
                return Finding.healthy(found);
            }
            return new Finding(
                    found,
                    "Enlarge it to %dx%d cells for %s."
                            .formatted(
                                    Math.max(columns, window.columns()),
                                    Math.max(rows, window.rows()),
                                    blocks ? "a dot to each pixel" : scale + "x"));
        }
    }

    private static Finding keys(KeyReleases releases) {
        String source = switch (releases) {
            case WIN32_INPUT_MODE -> "win32-input-mode";
            case KITTY_PROTOCOL -> "the kitty keyboard protocol";
            case X11_KEYMAP -> "the X server's keymap";
            case REPEATS -> "repeats";
        };
        return Finding.healthy("held keys work, through " + source);
    }

    private static Finding delay(Duration roundTrip) {
        return new Finding(
                String.format(Locale.ROOT, "%.1f ms there and back", roundTrip.toNanos() / 1e6),
                roundTrip.compareTo(NOTICEABLE_DELAY) > 0
                        ? "Every key shows this much later. Play on the machine that you sit at."
                        : "");
    }

    /** TCP starts slowly and a throttled link quickly, so the first sample does not count. Of the rest, the best does. */
    private static boolean isSlow(Session session, Duration roundTrip) throws InterruptedException {
        for (int sample = 0; sample < SAMPLES; sample++) {
            Optional<Duration> time = session.measureRoundTrip(SAMPLE_BYTES);
            if (time.isEmpty() || (sample > 0 && time.get().minus(roundTrip).compareTo(SAMPLE_TIME) < 0)) {
                return time.isEmpty();
            }
        }
        return true;
    }

    private static int cells(int pixels, int cell) {
        return (pixels + cell - 1) / cell;
    }
}
