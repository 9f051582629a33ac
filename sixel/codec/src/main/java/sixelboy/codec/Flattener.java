package sixelboy.codec;

/** Makes each pixel either opaque or 0, since Sixel has nothing between the two. */
final class Flattener {
    static final int NO_BACKGROUND = -1;

    private static final int OPAQUE = 0xFF000000;
    private static final int HALF = 128;

    /** A Bayer matrix of 4x4, with four bits for each place. */
    private static final long STIPPLE = 0x5D7F_91B3_6E4C_A280L;

    private int[] flat = new int[0];
    private boolean anyClear;

    /** Returns the pixels themselves if all are opaque, and otherwise its own array. */
    int[] flatten(int[] pixels, int width, int height, int background) {
        anyClear = false;
        int opaqueRows = 0;
        while (opaqueRows < height && isOpaque(pixels, opaqueRows * width, width)) {
            opaqueRows++;
        }
        if (opaqueRows == height) {
            return pixels;
        }
        if (flat.length < width * height) {
            flat = new int[width * height];
        }
        for (int y = 0; y < height; y++) {
            flattenRow(pixels, y, width, background);
        }
        return flat;
    }

    /** Whether the last picture has come out with a clear pixel. */
    boolean anyClear() {
        return anyClear;
    }

    private static boolean isOpaque(int[] pixels, int start, int width) {
        int common = OPAQUE;
        for (int at = start; at < start + width; at++) {
            common &= pixels[at];
        }
        return common == OPAQUE;
    }

    private void flattenRow(int[] pixels, int y, int width, int background) {
        for (int x = 0, at = y * width; x < width; x++, at++) {
            int pixel = pixels[at];
            int alpha = pixel >>> 24;
            if (alpha == 0 || alpha == 0xFF) {
                flat[at] = alpha == 0 ? 0 : pixel;
            } else if (background != NO_BACKGROUND) {
                flat[at] = blend(pixel, background, alpha);
            } else {
                // A translucent area, such as a chart's shading, would vanish or hide all; but edges are best left
                // sharp.
                boolean inArea = x > 0 && y > 0 && pixels[at - 1] >>> 24 == alpha && pixels[at - width] >>> 24 == alpha;
                int least = inArea ? (int) (STIPPLE >>> (y % 4 * 16 + x % 4 * 4) & 15) * 16 + 8 : HALF;
                flat[at] = alpha >= least ? OPAQUE | pixel : 0;
            }
            anyClear |= flat[at] == 0;
        }
    }

    private static int blend(int pixel, int background, int alpha) {
        int blended = OPAQUE;
        for (int shift = 0; shift <= 16; shift += Byte.SIZE) {
            int sum = (pixel >> shift & 0xFF) * alpha + (background >> shift & 0xFF) * (0xFF - alpha);
            blended |= ((sum + 0x7F) / 0xFF) << shift;
        }
        return blended;
    }
}
