package sixelboy.app.testing.check;

import sixelboy.codec.IndexedImage;

/** Screens in a row, each under a caption. It has its own few letters, since a CI machine may have no fonts. */
final class Sheet {
    private static final int MARGIN = 4;
    private static final int TOP = 13;
    private static final int PAPER = 0x181820;
    private static final int INK = 0xE0E0E0;
    private static final String LETTERS = "ACDEFILNPRTUX";

    /** Five rows of three pixels, one octal digit a row. */
    private static final int[] SHAPES = {
        025755, 034443, 065556, 074647, 074644, 072227, 044447, 065555, 065644, 065655, 072222, 055557, 055255
    };

    private final int width;
    private final int gap;
    private final IndexedImage image;

    /** The gaps between the screens close as far as it takes to fit in {@code room} pixels. */
    Sheet(int width, int height, int room, String... captions) {
        this.width = width;
        gap = Math.max(0, Math.min(MARGIN, (room - captions.length * width) / (captions.length + 1)));
        image = new IndexedImage(left(captions.length), TOP + height + MARGIN, PAPER);
        for (int screen = 0; screen < captions.length; screen++) {
            for (int i = 0; i < captions[screen].length(); i++) {
                drawLetter(left(screen) + 4 * i, SHAPES[LETTERS.indexOf(captions[screen].charAt(i))]);
            }
        }
    }

    void set(int screen, int x, int y, int rgb) {
        image.set(left(screen) + x, TOP + y, image.indexOf(rgb));
    }

    IndexedImage image() {
        return image;
    }

    private void drawLetter(int x, int shape) {
        for (int pixel = 0; pixel < 15; pixel++) {
            if ((shape >> (14 - pixel) & 1) != 0) {
                image.set(x + pixel % 3, MARGIN + pixel / 3, image.indexOf(INK));
            }
        }
    }

    private int left(int screen) {
        return gap + screen * (width + gap);
    }
}
