package sixelboy.bench.conformance;

import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** The colours in which the suites' pictures were taken. */
final class SuiteColours {
    private static final int LUMA_TOLERANCE = 50;

    private SuiteColours() {}

    static IndexedImage paint(Frame frame, Rule rule) {
        IndexedImage image = new Painter(Palette.REFERENCE, false).paint(frame);
        if (rule == Rule.PNG_GAMBATTE && !frame.isMonochrome()) {
            int[] colours = new int[image.colourCount()];
            for (int i = 0; i < colours.length; i++) {
                colours[i] = gambatte(image.colour(i));
            }
            image.setPalette(colours);
        }
        return image;
    }

    static boolean similarInLuma(int rgb, int other) {
        return Math.abs(luma(rgb) - luma(other)) <= LUMA_TOLERANCE;
    }

    private static int gambatte(int standardRgb) {
        int red = standardRgb >> 19 & 31;
        int green = standardRgb >> 11 & 31;
        int blue = standardRgb >> 3 & 31;
        return ((13 * red + 2 * green + blue) / 2) << 16
                | ((3 * green + blue) * 2) << 8
                | ((3 * red + 2 * green + 11 * blue) / 2);
    }

    private static int luma(int rgb) {
        return (299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF)) / 1000;
    }
}
