package sixelboy.codec;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Reads a Sixel image, one pixel per Sixel pixel whatever its aspect ratio.
 *
 * <p>As in xterm, a register that is defined twice gives all its pixels the later colour. Unpainted pixels are
 * transparent if the image asks for that, and otherwise have the colour of register 0.
 */
public final class SixelDecoder {
    /** The longest side of an image that is read. */
    public static final int MAX_SIDE = 16_384;

    /** The most pixels in an image that is read. */
    public static final int MAX_PIXELS = 1 << 24;

    private static final int ESC = 0x1B;
    private static final int DCS = 0x90;
    private static final int ST = 0x9C;
    private static final int BAND = 6;
    private static final int HLS = 1;
    private static final int RGB = 2;

    /** One index is kept back for transparent pixels. */
    private static final int REGISTERS = IndexedImage.MAX_COLOURS - 1;

    private final ByteBuffer input;
    private final int[] parameters = new int[5];
    private int[] palette = new int[1];

    /** Register + 1 for each painted pixel. Rows grow as they are painted. */
    private char[][] rows = new char[0][];

    private int width;
    private int height;
    private int register;
    private int x;
    private int top;

    private SixelDecoder(ByteBuffer input) {
        this.input = input;
    }

    /**
     * {@return the first image in these bytes}
     *
     * @param sixel a Sixel sequence, with any other output around it
     * @throws IllegalArgumentException if there is none, or it is cut short or too large
     */
    public static IndexedImage decode(byte[] sixel) {
        return decode(ByteBuffer.wrap(sixel));
    }

    /**
     * {@return the next image in this buffer} The buffer is left just after it.
     *
     * @param sixel Sixel sequences, with any other output around them
     * @throws IllegalArgumentException if there is none, or it is cut short or too large
     */
    public static IndexedImage decode(ByteBuffer sixel) {
        var decoder = new SixelDecoder(sixel);
        boolean transparent = decoder.readIntroducer();
        decoder.readBody();
        return decoder.image(transparent);
    }

    private boolean readIntroducer() {
        while (input.hasRemaining()) {
            int next = input.get() & 0xFF;
            if (next == DCS || (next == ESC && skip('P'))) {
                readParameters();
                if (skip('q')) {
                    return parameters[1] == 1;
                }
            }
        }
        throw new IllegalArgumentException("no Sixel image found");
    }

    private void readBody() {
        int repeat = 1;
        while (input.hasRemaining()) {
            int next = input.get() & 0xFF;
            switch (next) {
                case ESC, ST -> {
                    if (next == ESC) {
                        skip('\\');
                    }
                    return;
                }
                case '"' -> {
                    readParameters();
                    growTo(parameters[2], parameters[3]);
                }
                case '#' -> readColour();
                case '!' -> {
                    readParameters();
                    repeat = Math.max(1, parameters[0]);
                }
                case '$' -> x = 0;
                case '-' -> {
                    x = 0;
                    top = Math.min(top + BAND, MAX_SIDE);
                }
                default -> {
                    if (next >= '?' && next <= '~') {
                        paint(next - '?', repeat);
                        repeat = 1;
                    }
                }
            }
        }
        throw new IllegalArgumentException("the Sixel image is cut short");
    }

    private void readColour() {
        readParameters();
        register = parameters[0];
        if (register >= REGISTERS) {
            throw new IllegalArgumentException("the Sixel image has more than " + REGISTERS + " registers");
        }
        if (register >= palette.length) {
            palette = Arrays.copyOf(palette, register + 1);
        }
        if (parameters[1] == RGB) {
            palette[register] = Percent.toRgb(parameters[2], parameters[3], parameters[4]);
        } else if (parameters[1] == HLS) {
            palette[register] = Percent.hlsToRgb(parameters[2], parameters[3], parameters[4]);
        }
    }

    private void paint(int sixel, int repeat) {
        int end = Math.min(x + repeat, MAX_SIDE + 1);
        for (int bits = sixel; bits != 0; bits &= bits - 1) {
            int y = top + Integer.numberOfTrailingZeros(bits);
            growTo(end, y + 1);
            Arrays.fill(row(y, end), x, end, (char) (register + 1));
        }
        x = end;
    }

    private char[] row(int y, int length) {
        if (y >= rows.length) {
            int filled = rows.length;
            rows = Arrays.copyOf(rows, Math.max(height, 2 * y));
            Arrays.fill(rows, filled, rows.length, new char[0]);
        }
        if (rows[y].length < length) {
            rows[y] = Arrays.copyOf(rows[y], Math.max(width, rows[y].length * 3 / 2));
        }
        return rows[y];
    }

    private void growTo(int leastWidth, int leastHeight) {
        width = Math.max(width, leastWidth);
        height = Math.max(height, leastHeight);
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "the Sixel image is too large: the limits are %d pixels a side and %d in all"
                            .formatted(MAX_SIDE, MAX_PIXELS));
        }
    }

    private IndexedImage image(boolean transparent) {
        if (width == 0 || height == 0) {
            throw new IllegalArgumentException("the Sixel image is empty");
        }
        int unpainted = transparent ? palette.length : 0;
        var image = new IndexedImage(width, height, Arrays.copyOf(palette, Math.max(palette.length, unpainted + 1)));
        image.setTransparentIndex(transparent ? unpainted : IndexedImage.OPAQUE);
        for (int y = 0; y < height; y++) {
            for (int column = 0; column < width; column++) {
                int painted = y < rows.length && column < rows[y].length ? rows[y][column] : 0;
                image.set(column, y, painted == 0 ? unpainted : painted - 1);
            }
        }
        return image;
    }

    /** Reads numbers between semicolons. Absent ones are 0, and line breaks may fall anywhere. */
    private void readParameters() {
        Arrays.fill(parameters, 0);
        for (int count = 0; input.hasRemaining(); input.get()) {
            int next = input.get(input.position());
            if (next == ';') {
                count++;
            } else if (next >= '0' && next <= '9') {
                if (count < parameters.length) {
                    parameters[count] = Math.min(parameters[count] * 10 + next - '0', MAX_PIXELS);
                }
            } else if (next != '\n' && next != '\r' && next != ' ' && next != '\t') {
                return;
            }
        }
    }

    private boolean skip(char expected) {
        boolean found = input.hasRemaining() && input.get(input.position()) == expected;
        if (found) {
            input.get();
        }
        return found;
    }
}
