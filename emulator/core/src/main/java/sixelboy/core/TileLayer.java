package sixelboy.core;

import java.util.Objects;

/**
 * The {@linkplain GameBoy#background background} or the {@linkplain GameBoy#window window}, as the registers placed it
 * at one moment. A game that changes them between lines shows other parts on other lines.
 *
 * @param map the tiles that it shows
 * @param left the screen column of the map's left edge: SCX negated, or WX less 7
 * @param top the screen row of the map's top edge: SCY negated, or WY
 * @param enabled whether LCDC has it switched on
 */
public record TileLayer(TileMap map, int left, int top, boolean enabled) {
    static final int LCDC = 0xFF40;

    private static final int SCY = 0xFF42;
    private static final int SCX = 0xFF43;
    private static final int WY = 0xFF4A;
    private static final int WX = 0xFF4B;
    private static final int LAYERS_ON = 0x01;
    private static final int WINDOW_ON = 0x20;

    static TileLayer background(GameBoy console) {
        TileMap map = console.tileMap(console.peek(LCDC) >> 3 & 1);
        return new TileLayer(map, -console.peek(SCX), -console.peek(SCY), areLayersOn(console));
    }

    static TileLayer window(GameBoy console) {
        int control = console.peek(LCDC);
        boolean enabled = areLayersOn(console) && (control & WINDOW_ON) != 0;
        return new TileLayer(console.tileMap(control >> 6 & 1), console.peek(WX) - 7, console.peek(WY), enabled);
    }

    /** In a colour game the bit only takes away their priority. */
    private static boolean areLayersOn(GameBoy console) {
        return console.machine.ppu.isCgbMode() || (console.peek(LCDC) & LAYERS_ON) != 0;
    }

    /**
     * {@return the number of the tile at a pixel of the screen} The map repeats beyond its edges, as the background does;
     * the window shows nothing to the left of its corner or above it.
     *
     * @param x from 0 to 159
     * @param y from 0 to 143
     */
    public int tileAt(int x, int y) {
        return map.tile(
                cell(Objects.checkIndex(x, Frame.WIDTH) - left), cell(Objects.checkIndex(y, Frame.HEIGHT) - top));
    }

    private static int cell(int pixel) {
        return Math.floorMod(pixel, TileMap.SIZE * TileMap.TILE_SIZE) / TileMap.TILE_SIZE;
    }
}
