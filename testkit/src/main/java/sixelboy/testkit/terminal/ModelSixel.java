package sixelboy.testkit.terminal;

import java.util.Arrays;

/**
 * Sixel as Windows Terminal reads it: pixels are 2:1 unless told otherwise, colours fill 256 slots in the order of their
 * definitions, an opaque image is first filled with slot 0, and a last band that does not fit scrolls the screen.
 */
final class ModelSixel {
    private static final int SLOTS = 256;
    private static final int[] ASPECTS = {2, 2, 5, 3, 3, 2, 2, 1, 1, 1};

    /** Those of the default colours that tests rely on: black, and the grey of register 7. */
    private final int[] table = new int[SLOTS];

    private final int[] slotOf = new int[SLOTS];
    private final boolean[] defined = new boolean[SLOTS];
    private int[] slots = {};
    private int width;
    private int definitions;
    private String data = "";
    private int at;

    ModelSixel() {
        table[7] = 0x878787;
    }

    /** Draws one image, given from after DCS up to its terminator. */
    void draw(String sequence, ModelScreen screen) {
        data = sequence;
        at = 0;
        int[] header = numbers();
        at++;
        int aspect = ASPECTS[Math.min(9, header[0])];
        int[] raster = take('"') ? numbers() : new int[4];
        aspect = raster[1] > 0 ? (raster[0] + raster[1] - 1) / raster[1] : aspect;
        int left = screen.column * screen.cellWidth;
        int top = screen.row * screen.cellHeight;
        width = screen.width() - left;
        int height = screen.height() - top;
        slots = new int[width * height];
        Arrays.fill(slots, ModelScreen.NOTHING);
        for (int y = 0; header[1] != 1 && y < Math.min(height, raster[3] > 0 ? raster[3] : height); y++) {
            Arrays.fill(slots, y * width, y * width + Math.min(width, raster[2] > 0 ? raster[2] : width), 0);
        }
        int lastBand = drawBands(aspect);
        for (int i = 0; i < slots.length; i++) {
            if (slots[i] != ModelScreen.NOTHING) {
                screen.paint(left + i % width, top + i / width, table[slots[i]]);
            }
        }
        screen.scrolls += Math.max(0, Math.floorDiv(lastBand + 6 * aspect - height - 1, screen.cellHeight) + 1);
        screen.moveTo(screen.column, screen.row + lastBand / screen.cellHeight);
    }

    /** Returns the top of the last band. */
    private int drawBands(int aspect) {
        Arrays.setAll(slotOf, register -> register);
        Arrays.fill(defined, false);
        definitions = 0;
        int slot = 0;
        int x = 0;
        int y = 0;
        while (at < data.length()) {
            int count = take('!') ? Math.max(1, numbers()[0]) : 1;
            char c = data.charAt(at++);
            if (c == '#') {
                slot = select(numbers());
            } else if (c == '$' || c == '-') {
                x = 0;
                y += c == '-' ? 6 * aspect : 0;
            } else if (c >= '?') {
                for (int line = 0; line < 6 * aspect && x < width && (y + line) * width < slots.length; line++) {
                    if (((c - '?') >> (line / aspect) & 1) != 0) {
                        int start = (y + line) * width;
                        Arrays.fill(slots, start + x, start + Math.min(width, x + count), slot);
                    }
                }
                x += count;
            }
        }
        return y;
    }

    private int select(int[] colour) {
        int register = colour[0] % SLOTS;
        if (colour[1] == 2) {
            if (!defined[register]) {
                defined[register] = true;
                slotOf[register] = ++definitions % SLOTS;
            }
            table[slotOf[register]] = level(colour[2]) << 16 | level(colour[3]) << 8 | level(colour[4]);
        }
        return slotOf[register];
    }

    private static int level(int percent) {
        return (percent * 255 + 50) / 100;
    }

    private boolean take(char expected) {
        boolean found = at < data.length() && data.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private int[] numbers() {
        int[] numbers = new int[5];
        int index = 0;
        do {
            for (; at < data.length() && Character.isDigit(data.charAt(at)); at++) {
                numbers[index] = numbers[index] * 10 + data.charAt(at) - '0';
            }
            index++;
        } while (take(';'));
        return numbers;
    }
}
