package sixelboy.terminal.display;

import static sixelboy.terminal.display.Simulation.HEIGHT;
import static sixelboy.terminal.display.Simulation.WIDTH;

import java.util.function.IntBinaryOperator;
import sixelboy.codec.IndexedImage;

/** Pictures for the tests to show. */
final class Frames {
    static final int SPRITE = 0xFF0000;

    private Frames() {}

    static IndexedImage of(IntBinaryOperator rgb) {
        var image = new IndexedImage(WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                image.set(x, y, image.indexOf(rgb.applyAsInt(x, y)));
            }
        }
        return image;
    }

    /** Four greys in squares of a given size, moved left by so many pixels. Smaller squares make more bytes. */
    static int scenery(int x, int y, int square, int scroll) {
        int hash = ((x + scroll) / square * 7919 + y / square * 104_729) * 0x9E3779B1;
        return (((hash ^ (hash >>> 15)) * 0x85EBCA6B) >>> 30) * 0x555555;
    }

    static IndexedImage withSprite(int left, int top) {
        return of((x, y) -> x >= left && x < left + 8 && y >= top && y < top + 8 ? SPRITE : scenery(x, y, 8, 0));
    }
}
