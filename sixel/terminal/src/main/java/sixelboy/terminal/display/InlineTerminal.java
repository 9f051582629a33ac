package sixelboy.terminal.display;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.PictureEncoder;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.BriefSession;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.theme.Backdrop;

/**
 * Shows pictures among a program's ordinary output, in whatever terminal there is: as Sixel, kitty graphics or block
 * characters. A picture starts on the cursor's line, or on the next if that has text, and leaves the cursor under it.
 *
 * <p>{@link #print} is all that most programs need. While one of these is open the terminal is raw, so close it at once.
 */
public final class InlineTerminal implements AutoCloseable {
    /** For the ways that have no registers. */
    private static final int PLENTY_OF_COLOURS = 4096;

    /** The most dots across or down half a cell, in any block character. */
    private static final int FINEST_DOTS = 2;

    private final BriefSession session;
    private final Fitting fitting;

    InlineTerminal(BriefSession session) {
        this.session = session;
        fitting = new Fitting(Graphics.AUTO.on(session.capabilities()), session.capabilities(), session.geometry());
    }

    /**
     * Shows a picture, shrunk if it is larger than the window. What is clear in it stays clear.
     *
     * @param argb the pixels as 0xAARRGGBB, row by row
     * @return false, with nothing written, if standard output is no terminal
     * @throws IllegalArgumentException if there are not {@code width * height} pixels
     */
    public static boolean print(int width, int height, int[] argb) throws IOException {
        try (InlineTerminal terminal = open().orElse(null)) {
            if (terminal != null) {
                terminal.show(width, height, argb);
            }
            return terminal != null;
        }
    }

    /** Asks the terminal of standard output what it can do; empty if there is none. */
    public static Optional<InlineTerminal> open() throws IOException {
        System.out.flush();
        return BriefSession.open().map(InlineTerminal::new);
    }

    /** Whether pictures are made of pixels here, and not of block characters. */
    public boolean hasPixels() {
        return !fitting.graphics().isBlocks();
    }

    /** The widest picture that is not shrunk. */
    public int width() {
        return room().width();
    }

    /** Shows ARGB pixels, as {@link #print} does. */
    public void show(int width, int height, int[] argb) throws IOException {
        write(encoder().dither(hasPixels()).reduce(width, height, argb), 1);
    }

    /** Shows pixel art: never dithered, and enlarged as often as fits, up to a limit. */
    public void show(IndexedImage image, int maxScale) throws IOException {
        int width = image.width();
        int[] argb = IntStream.range(0, width * image.height())
                .map(at -> image.index(at % width, at / width))
                .map(index -> index == image.transparentIndex() ? 0 : 0xFF000000 | image.colour(index))
                .toArray();
        write(encoder().reduce(width, image.height(), argb), maxScale);
    }

    @Override
    public void close() throws IOException {
        session.close();
    }

    private PictureEncoder encoder() {
        Capabilities terminal = fitting.terminal();
        int dots = hasPixels() ? 1 : FINEST_DOTS;
        var encoder = new PictureEncoder()
                .fit(Math.max(1, dots * room().width()), Math.max(1, dots * room().height()))
                .colours(fitting.graphics() == Graphics.SIXEL ? fitting.sixelColours() : PLENTY_OF_COLOURS);
        boolean backgroundIsKnown = terminal.backdrop() == Backdrop.LIGHT || terminal.backdrop() == Backdrop.DARK;
        return backgroundIsKnown ? encoder.background(terminal.background()) : encoder;
    }

    private void write(IndexedImage image, int maxScale) throws IOException {
        if (image.transparentIndex() != IndexedImage.OPAQUE) {
            // A block character that is partly clear needs a colour for that part.
            image.setPalette(IntStream.concat(
                            IntStream.range(0, image.colourCount()).map(image::colour),
                            IntStream.of(fitting.terminal().background()))
                    .toArray());
        }
        int columns = fitting.geometry().columns();
        Placement size = fitting.fit(image.width(), image.height(), columns, rows(), maxScale);
        // A line's worth of spaces wraps only if the cursor was not at the line's start. That needs the true width.
        String freshLine = fitting.terminal().answers() ? " ".repeat(columns) + "\r\033[K" : "\r\n";
        session.write(size == null ? "" : freshLine + Printout.of(image, size, fitting));
    }

    private Rect room() {
        return fitting.room(fitting.geometry().columns(), rows());
    }

    /** One is left for the cursor. */
    private int rows() {
        return fitting.geometry().rows() - 1;
    }
}
