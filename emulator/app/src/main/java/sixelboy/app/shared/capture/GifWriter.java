package sixelboy.app.shared.capture;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.ColourMerger;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;
import sixelboy.core.GameBoy;

/**
 * Streams the console's frames to a GIF that plays at true speed.
 *
 * <p>Browsers slow down any image shown for less than two hundredths of a second, so the GIF has at most 50 images a
 * second and about one frame in six is left out. Unlike taking every other frame, that keeps a blinking sprite blinking.
 */
public final class GifWriter implements AutoCloseable {
    private static final int TICKS_PER_SECOND = 50;
    private static final int DELAY_PER_TICK = 100 / TICKS_PER_SECOND;

    private final Path file;
    private final Region whole;
    private final OutputStream out;
    private final GifEncoder encoder;
    private final ColourMerger merger = new ColourMerger(GifEncoder.MAX_COLOURS);

    // An image waits until the next different one comes, because only then is its delay known.
    private final IndexedImage waiting;
    private Region waitingPart;
    private long waitingSince;
    private long clocks;

    /** For pictures of this size. Any other is centred: cut to fit, or on black. */
    public GifWriter(Path file, int width, int height, int scale) throws UserError {
        this.file = file;
        waitingPart = whole = new Region(0, 0, width, height);
        waiting = new IndexedImage(width, height, 0);
        try {
            out = UserFiles.create(file);
            encoder = new GifEncoder(out, width, height, scale);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    /** Adds the picture of one emulated frame of the usual length. */
    public void add(IndexedImage picture) throws UserError {
        add(picture, GameBoy.CLOCKS_PER_FRAME);
    }

    /** Adds a picture that was on screen for this many of the console's clocks. */
    public void add(IndexedImage picture, long duration) throws UserError {
        long tick = ticksSoFar();
        clocks += duration;
        if (ticksSoFar() == tick) {
            return;
        }
        IndexedImage fitted = fitted(picture);
        IndexedImage image = fitted.colourCount() > GifEncoder.MAX_COLOURS ? merger.merge(fitted) : fitted;
        Region part = tick == 0 ? whole : changedPart(image);
        if (part == null) {
            return;
        }
        try {
            writeWaiting(tick);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
        waiting.copyFrom(image);
        waitingPart = part;
    }

    private IndexedImage fitted(IndexedImage picture) {
        if (picture.width() == whole.width() && picture.height() == whole.height()) {
            return picture;
        }
        var image = new IndexedImage(whole.width(), whole.height(), 0);
        int left = (picture.width() - whole.width()) / 2;
        int top = (picture.height() - whole.height()) / 2;
        for (int y = Math.max(0, -top); y < Math.min(whole.height(), picture.height() - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(whole.width(), picture.width() - left); x++) {
                image.set(x, y, image.indexOf(picture.rgb(left + x, top + y)));
            }
        }
        return image;
    }

    @Override
    public void close() throws UserError {
        try (out) {
            writeWaiting(Math.max(1, ticksSoFar()));
            encoder.finish();
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    private long ticksSoFar() {
        return Math.round((double) clocks * TICKS_PER_SECOND / GameBoy.CLOCKS_PER_SECOND);
    }

    private void writeWaiting(long until) throws IOException {
        while (waitingSince < until) {
            int ticks = (int) Math.min(until - waitingSince, GifEncoder.MAX_DELAY / DELAY_PER_TICK);
            encoder.write(waiting, waitingPart, ticks * DELAY_PER_TICK);
            waitingSince += ticks;
        }
    }

    private @Nullable Region changedPart(IndexedImage image) {
        int left = whole.width();
        int right = -1;
        int top = whole.height();
        int bottom = -1;
        for (int y = 0; y < whole.height(); y++) {
            int first = image.firstDifference(waiting, y);
            if (first >= 0) {
                left = Math.min(left, first);
                right = Math.max(right, image.lastDifference(waiting, y));
                top = Math.min(top, y);
                bottom = y;
            }
        }
        return bottom < 0 ? null : new Region(left, top, right - left + 1, bottom - top + 1);
    }
}
