package sixelboy.app.testing.suite;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.testing.check.Comparison;
import sixelboy.codec.ColourMerger;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;
import sixelboy.codec.SixelEncoder;
import sixelboy.terminal.session.Session;

/** The terminal that a report scrolls in, if there is one. It is asked what it can do only once a picture is due. */
final class InlineTerminal {
    private static final int LARGEST_SCALE = 2;
    private static final Path PROCESS_STATUS = Path.of("/proc/self/stat");

    private boolean asked;

    /** The widest picture that it shows; 0 if it has no Sixel. */
    private int width;

    private int registers;

    boolean isPresent() {
        return !"dumb".equals(System.getenv("TERM")) && Commands.onTerminal();
    }

    void show(Comparison comparison, PrintWriter out) {
        if (!asked) {
            asked = true;
            ask();
        }
        if (width > 0) {
            IndexedImage picture = comparison.sideBySide(width);
            int scale = Math.max(1, Math.min(LARGEST_SCALE, width / picture.width()));
            IndexedImage shown =
                    picture.colourCount() > registers ? new ColourMerger(registers).merge(picture) : picture;
            // A window that is still too narrow keeps the right-hand end, where the difference is.
            int cut = Math.max(0, picture.width() - width);
            Region part = new Region(cut, 0, picture.width() - cut, picture.height()).scaled(scale);
            out.println("\r" + US_ASCII.decode(new SixelEncoder().encode(shown, scale, part)));
        }
    }

    private void ask() {
        try {
            if (!isPresent() || isInBackground()) {
                return;
            }
            try (Session session = Session.open()) {
                if (session.capabilities().sixel()) {
                    int window =
                            session.geometry().columns() * session.geometry().cellWidth();
                    width = Math.min(window, session.capabilities().maxImageWidth());
                    registers = session.capabilities().registers();
                }
            }
        } catch (IOException e) {
            // The pictures are in files too.
            width = 0;
        }
    }

    /** The system would stop a background job, such as one under {@code timeout}, that put a question to the terminal. */
    private static boolean isInBackground() throws IOException {
        if (!Files.exists(PROCESS_STATUS)) {
            return false;
        }
        String status = Files.readString(PROCESS_STATUS);
        // After the name: state, parent, process group, session, terminal, the terminal's foreground group.
        String[] fields = status.substring(status.lastIndexOf(')') + 2).split(" ", -1);
        return !fields[2].equals(fields[5]) && !fields[5].equals("-1");
    }
}
