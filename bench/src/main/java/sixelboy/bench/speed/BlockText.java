package sixelboy.bench.speed;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.BlockShape;

/** Reads a picture of block characters as a terminal would show it, whoever wrote it. */
final class BlockText {
    private static final Pattern ITEM = Pattern.compile("\033\\[([0-9;]*)([mH])|([^\n])");

    /** Where chafa.c puts the octants. */
    private static final int BRAILLE = 0x2800;

    private final BlockShape shape;
    private final int columns;
    private final Map<Integer, Integer> patterns = new HashMap<>();
    private final int[][] dots;
    private int foreground;
    private int background;
    private boolean reversed;

    /** The text must fill every cell, in reading order. */
    BlockText(String text, BlockShape shape, int columns, int rows) {
        this.shape = shape;
        this.columns = columns;
        dots = new int[rows * shape.down()][columns * shape.across()];
        for (int pattern = 0; pattern < 1 << (shape.across() * shape.down()); pattern++) {
            patterns.put(shape.codePoint(pattern), pattern);
            patterns.put(BRAILLE + pattern, pattern);
        }
        int cell = 0;
        for (Matcher item = ITEM.matcher(text); item.find(); ) {
            if (item.group(3) != null) {
                print(cell++, item.group(3).codePointAt(0));
            } else if (item.group(2).equals("m")) {
                setColours(Arrays.stream(item.group(1).split(";", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray());
            }
        }
        if (cell != columns * rows) {
            throw new IllegalArgumentException(cell + " cells do not fill " + columns + "x" + rows);
        }
    }

    /** The mean over the picture's area, and the three channels, of the squared difference from a frame. */
    double squaredError(IndexedImage frame) {
        int across = dots[0].length;
        double sum = 0;
        for (int y = 0; y < frame.height(); y++) {
            for (int row = y * dots.length / frame.height(); row * frame.height() < (y + 1) * dots.length; row++) {
                double height = overlap(y, frame.height(), row, dots.length);
                for (int x = 0; x < frame.width(); x++) {
                    for (int dot = x * across / frame.width(); dot * frame.width() < (x + 1) * across; dot++) {
                        sum += height * overlap(x, frame.width(), dot, across) * error(frame.rgb(x, y), dots[row][dot]);
                    }
                }
            }
        }
        return sum / 3;
    }

    /** The share of one side of the picture that a pixel and a dot have in common. */
    private static double overlap(double pixel, int pixels, double dot, int dots) {
        return Math.min((pixel + 1) / pixels, (dot + 1) / dots) - Math.max(pixel / pixels, dot / dots);
    }

    private static int error(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    private void print(int cell, int codePoint) {
        Integer pattern = patterns.get(codePoint);
        if (pattern == null) {
            throw new IllegalArgumentException("U+%X is not among the %s".formatted(codePoint, shape));
        }
        for (int dot = 0; dot < shape.across() * shape.down(); dot++) {
            int y = cell / columns * shape.down() + dot / shape.across();
            int x = cell % columns * shape.across() + dot % shape.across();
            dots[y][x] = ((pattern >> dot & 1) != 0) != reversed ? foreground : background;
        }
    }

    private void setColours(int[] codes) {
        for (int at = 0; at < codes.length; at++) {
            int code = codes[at];
            if (code == 38 || code == 48) {
                int rgb = codes[++at] == 2 ? codes[++at] << 16 | codes[++at] << 8 | codes[++at] : numbered(codes[++at]);
                foreground = code == 38 ? rgb : foreground;
                background = code == 48 ? rgb : background;
            } else if (code == 0 || code == 7) {
                reversed = code == 7;
            }
        }
    }

    /** The colours from 16 up are the same in every terminal; chafa names others only for the foreground of a space. */
    private static int numbered(int number) {
        if (number >= 232) {
            return (8 + 10 * (number - 232)) * 0x010101;
        }
        int[] levels = {0, 95, 135, 175, 215, 255};
        int cube = Math.max(0, number - 16);
        return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
    }
}
