package sixelboy.bench.conformance;

import sixelboy.core.Frame;

/** Reads the digits that Gambatte's test ROMs print in the screen's top left corner. */
final class HexScreen {
    private static final String DIGITS = "0123456789ABCDEF";

    /** Eight rows of eight pixels, from the highest bit down; a set bit is black. */
    private static final long[] SHAPES = {
        0x007F41414141417FL, 0x0008080808080808L, 0x007F01017F40407FL, 0x007F01013F01017FL,
        0x004141417F010101L, 0x007F40407E01017EL, 0x007F40407F41417FL, 0x007F010204081010L,
        0x003E41413E41413EL, 0x007F41417F01017FL, 0x000822417F414141L, 0x007E41417E41417EL,
        0x003E41404040413EL, 0x007E41414141417EL, 0x007F40407F40407FL, 0x007F40407F404040L
    };

    private HexScreen() {}

    /** The first digits on screen, with {@code ?} for a cell that shows none. */
    static String read(Frame frame, int count) {
        var digits = new StringBuilder();
        for (int cell = 0; cell < count; cell++) {
            digits.append(digit(frame, 8 * cell));
        }
        return digits.toString();
    }

    private static char digit(Frame frame, int left) {
        long shape = 0;
        for (int pixel = 0; pixel < Long.SIZE; pixel++) {
            int rgb = frame.rgb(left + pixel % 8, pixel / 8);
            if (rgb != 0 && rgb != 0xFFFFFF) {
                return '?';
            }
            shape = shape << 1 | (rgb == 0 ? 1 : 0);
        }
        for (int i = 0; i < SHAPES.length; i++) {
            if (SHAPES[i] == shape) {
                return DIGITS.charAt(i);
            }
        }
        return '?';
    }
}
