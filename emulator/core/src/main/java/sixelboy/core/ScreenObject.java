package sixelboy.core;

import java.util.Objects;

/**
 * An object, or sprite, as its entry in OAM stood when {@link GameBoy#object} was called.
 *
 * @param x the screen column of its left edge: the entry's X less 8
 * @param y the screen row of its top edge: the entry's Y less 16
 * @param height 8, or 16 while LCDC asks for tall objects
 * @param tile the entry's tile number
 * @param attributes the entry's last byte, with its flips, priority, palette and bank
 */
public record ScreenObject(int x, int y, int height, int tile, int attributes) {
    /** The number of entries in OAM. */
    public static final int COUNT = 40;

    /** Every object's width, in pixels. */
    public static final int WIDTH = 8;

    private static final int OAM = 0xFE00;
    private static final int TALL = 0x04;

    static ScreenObject read(GameBoy console, int index) {
        int entry = OAM + 4 * Objects.checkIndex(index, COUNT);
        int height = (console.peek(TileLayer.LCDC) & TALL) != 0 ? 16 : 8;
        return new ScreenObject(
                console.peek(entry + 1) - 8,
                console.peek(entry) - 16,
                height,
                console.peek(entry + 2),
                console.peek(entry + 3));
    }

    /** {@return whether any of it lies within the screen} Games hide an object by moving it outside. */
    public boolean isOnScreen() {
        return x > -WIDTH && x < Frame.WIDTH && y > -height && y < Frame.HEIGHT;
    }

    /** {@return where its pixels begin in video RAM} A tall object's begin at an even tile. */
    public int tileAddress() {
        return TileMap.addressOfTile(height > TileMap.TILE_SIZE ? tile & ~1 : tile);
    }

    /** {@return whether it is mirrored from left to right} */
    public boolean isFlippedX() {
        return (attributes & 0x20) != 0;
    }

    /** {@return whether it is upside down} */
    public boolean isFlippedY() {
        return (attributes & 0x40) != 0;
    }

    /** {@return whether the background and the window cover it, except where they have colour 0} */
    public boolean isBehindBackground() {
        return (attributes & 0x80) != 0;
    }

    /** {@return its palette on a Game Boy: 0 for OBP0, 1 for OBP1} */
    public int dmgPalette() {
        return attributes >> 4 & 1;
    }

    /** {@return its palette in a colour game, from 0 to 7} */
    public int cgbPalette() {
        return attributes & 7;
    }
}
