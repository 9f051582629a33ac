package sixelboy.app.testing.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;

/**
 * The screen equals a reference.
 *
 * @param within how many frames sooner or later the reference may appear
 * @param ignored the parts of the screen that may differ
 */
public record ScreenCheck(Path reference, int within, List<Region> ignored) {
    public static final int MOST_FRAMES_OFF = 600;

    private static final Pattern BOX = Pattern.compile("([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3})[,x]([0-9]{1,3})");

    /** Each box is {@code X,Y,WIDTH,HEIGHT}. */
    public static ScreenCheck parse(Path reference, int within, List<String> boxes) throws UserError {
        if (within < 0 || within > MOST_FRAMES_OFF) {
            throw new UserError("A screen may be allowed to come from 0 to " + MOST_FRAMES_OFF + " frames off, not "
                    + within + ".");
        }
        List<Region> ignored = new ArrayList<>();
        for (String box : boxes) {
            ignored.add(region(box));
        }
        return new ScreenCheck(reference, within, ignored);
    }

    private static Region region(String box) throws UserError {
        Matcher parts = BOX.matcher(box.replaceAll("\\s", ""));
        int[] numbers = parts.matches()
                ? IntStream.rangeClosed(1, 4)
                        .map(i -> Integer.parseInt(parts.group(i)))
                        .toArray()
                : new int[4];
        if (numbers[2] * numbers[3] == 0) {
            throw notABox(box, "the screen");
        }
        return new Region(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static UserError notABox(String box, String screen) {
        return new UserError(
                Wording.quote(box) + " is not X,Y,WIDTH,HEIGHT within " + screen + ", such as 0,136,160,8.");
    }

    /** Refuses boxes that do not fit the screen, whose size is known only when the console is. */
    public void requireFit(IndexedImage screen) throws UserError {
        for (Region box : ignored) {
            if (box.x() + box.width() > screen.width() || box.y() + box.height() > screen.height()) {
                throw notABox(
                        box.x() + "," + box.y() + "," + box.width() + "," + box.height(),
                        "the " + screen.width() + "x" + screen.height() + " screen");
            }
        }
        if (ignoredPixels(screen.width()).cardinality() == screen.width() * screen.height()) {
            throw new UserError("The whole screen is ignored, so any ROM would pass.");
        }
    }

    private BitSet ignoredPixels(int width) {
        var pixels = new BitSet();
        for (Region region : ignored) {
            for (int y = region.y(); y < region.y() + region.height(); y++) {
                pixels.set(y * width + region.x(), y * width + region.x() + region.width());
            }
        }
        return pixels;
    }

    public Comparison compare(Reference expected, IndexedImage screen) {
        return new Comparison(expected, screen, (one, other) -> one == other, ignoredPixels(screen.width()));
    }
}
