package sixelboy.app.shared.look;

import java.util.function.IntUnaryOperator;
import sixelboy.app.shared.Wording;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Debugger;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.ScreenObject;
import sixelboy.core.TileLayer;
import sixelboy.core.TileMap;

/** Draws a {@link VideoView} of a console as it is now, and says what each thing in it is. */
public final class VideoSheet {
    private static final int VIDEO_RAM = 0x8000;
    private static final int OAM = 0xFE00;
    private static final int BGP = 0xFF47;

    private static final int SECOND_BANK = 0x08;
    private static final int FLIP_X = 0x20;
    private static final int FLIP_Y = 0x40;

    private static final int TILE = TileMap.TILE_SIZE;
    private static final int TILE_BYTES = 16;
    private static final int TILES_ACROSS = 16;
    private static final int MAP_TILES = TileMap.SIZE;
    private static final int MAP_PIXELS = MAP_TILES * TILE;
    private static final int OBJECTS_ACROSS = 8;
    private static final int FIRST_OBJECT_INDEX = 32;

    private static final int CLEAR = -1;
    private static final int BACKDROP = 0x505868;
    private static final int GAP = 0x282C34;
    private static final int VIEWPORT = 0xFF3030;
    private static final int WINDOW = 0x3070FF;
    private static final int CURSOR = 0xFF00FF;

    private final VideoView view;
    private final GameBoy gameBoy;
    private final Debugger debugger;
    private final Painter painter;
    private final boolean cgbMode;
    private final TileMap map;
    private final int columns;
    private final int rows;
    private final int thingWidth;
    private final int thingHeight;
    private final IndexedImage image;

    public VideoSheet(VideoView view, GameBoy gameBoy, Painter painter) {
        this.view = view;
        this.gameBoy = gameBoy;
        this.painter = painter;
        painter.follow(gameBoy.lcdFrame());
        debugger = gameBoy.debugger();
        cgbMode = debugger.isInCgbMode();
        map = gameBoy.tileMap(view == VideoView.MAP1 ? 1 : 0);
        int[] grid = switch (view) {
            case TILES -> new int[] {cgbMode ? 2 * TILES_ACROSS : TILES_ACROSS, 24, TILE, TILE};
            case MAP0, MAP1 -> new int[] {MAP_TILES, MAP_TILES, TILE, TILE};
            case OBJECTS -> new int[] {OBJECTS_ACROSS, 5, 2 * TILE, 3 * TILE};
            case PALETTES -> new int[] {8, cgbMode ? 8 : 2, 2 * TILE, 2 * TILE};
        };
        columns = grid[0];
        rows = grid[1];
        thingWidth = grid[2];
        thingHeight = grid[3];
        image = new IndexedImage(columns * thingWidth, rows * thingHeight, GAP);
        for (int thing = 0; thing < columns * rows; thing++) {
            draw(thing % columns, thing / columns);
        }
        if (view == VideoView.MAP0 || view == VideoView.MAP1) {
            outlineViewports();
        }
    }

    public IndexedImage image() {
        return image;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public void outlineThing(int column, int row) {
        outline(column * thingWidth, row * thingHeight, thingWidth, thingHeight, CURSOR);
    }

    /** The address of a thing, and what it holds. */
    public String describe(int column, int row) {
        return switch (view) {
            case TILES -> {
                int tile = row * TILES_ACROSS + column % TILES_ACROSS;
                yield address(column / TILES_ACROSS, VIDEO_RAM + tile * TILE_BYTES) + " tile " + hex(tile & 0xFF);
            }
            case MAP0, MAP1 -> {
                int entry = map.address() + row * MAP_TILES + column;
                int attributes = map.attributes(column, row);
                yield "$" + Wording.hex(entry, 4) + " (" + column + "," + row + ") tile " + hex(map.tile(column, row))
                        + " at " + address(bankOf(attributes), map.tileAddress(column, row))
                        + (cgbMode ? " attr " + hex(attributes) : "");
            }
            case OBJECTS -> {
                int index = row * OBJECTS_ACROSS + column;
                int object = OAM + 4 * index;
                yield "$" + Wording.hex(object, 4) + " object " + index + " y " + gameBoy.peek(object)
                        + " x " + gameBoy.peek(object + 1) + " tile " + hex(gameBoy.peek(object + 2)) + " attr "
                        + hex(gameBoy.peek(object + 3));
            }
            case PALETTES -> describeColour(column >= 4, row, column % 4);
        };
    }

    private String describeColour(boolean ofObjects, int palette, int number) {
        if (cgbMode) {
            int index = colourIndex(ofObjects, palette, number);
            return (ofObjects ? "OCPS " : "BCPS ") + hex(2 * (index % FIRST_OBJECT_INDEX)) + " palette " + palette
                    + " colour " + number + " = $" + Wording.hex(debugger.colour(index), 4);
        } else if (!ofObjects && palette > 0) {
            return "";
        }
        int register = ofObjects ? BGP + 1 + palette : BGP;
        return "$" + Wording.hex(register, 4) + (ofObjects ? " rOBP" + palette : " rBGP") + " colour " + number
                + " = shade " + (gameBoy.peek(register) >> (2 * number) & 3);
    }

    private String address(int bank, int address) {
        return "$" + (cgbMode ? Wording.hex(bank, 2) + ":" : "") + Wording.hex(address, 4);
    }

    private static String hex(int value) {
        return "$" + Wording.hex(value, 2);
    }

    private void draw(int column, int row) {
        int x = column * thingWidth;
        int y = row * thingHeight;
        switch (view) {
            case TILES -> {
                int tile = VIDEO_RAM + (row * TILES_ACROSS + column % TILES_ACROSS) * TILE_BYTES;
                drawTile(
                        x,
                        y,
                        tile,
                        TILE,
                        column < TILES_ACROSS ? 0 : SECOND_BANK,
                        shade -> painter.rgb(Frame.Kind.SHADES, shade));
            }
            case MAP0, MAP1 -> {
                int attributes = map.attributes(column, row);
                drawTile(
                        x,
                        y,
                        map.tileAddress(column, row),
                        TILE,
                        attributes,
                        number -> rgb(false, attributes & 7, number));
            }
            case OBJECTS -> drawObject(x, y, gameBoy.object(row * OBJECTS_ACROSS + column));
            case PALETTES -> {
                if (cgbMode || column >= 4 || row == 0) {
                    fill(x + 1, y + 1, thingWidth - 2, thingHeight - 2, rgb(column >= 4, row, column % 4));
                }
            }
        }
    }

    private void drawObject(int x, int y, ScreenObject object) {
        int palette = cgbMode ? object.cgbPalette() : object.dmgPalette();
        fill(x + 1, y + 1, thingWidth - 2, thingHeight - 2, BACKDROP);
        drawTile(
                x + TILE / 2,
                y + (thingHeight - object.height()) / 2,
                object.tileAddress(),
                object.height(),
                object.attributes(),
                number -> number == 0 ? CLEAR : rgb(true, palette, number));
    }

    private void drawTile(int left, int top, int tile, int height, int attributes, IntUnaryOperator colours) {
        int[] indices = new int[4];
        for (int number = 0; number < indices.length; number++) {
            int rgb = colours.applyAsInt(number);
            indices[number] = rgb == CLEAR ? CLEAR : image.indexOf(rgb);
        }
        for (int y = 0; y < height; y++) {
            int line = tile + 2 * ((attributes & FLIP_Y) != 0 ? height - 1 - y : y);
            int low = gameBoy.peek(bankOf(attributes), line);
            int high = gameBoy.peek(bankOf(attributes), line + 1);
            for (int x = 0; x < TILE; x++) {
                int bit = (attributes & FLIP_X) != 0 ? x : TILE - 1 - x;
                int index = indices[(high >> bit & 1) << 1 | (low >> bit & 1)];
                if (index != CLEAR) {
                    image.set(left + x, top + y, index);
                }
            }
        }
    }

    /** The background's part of the screen in red, which wraps round the map's edges, and the window's in blue. */
    private void outlineViewports() {
        TileLayer background = gameBoy.background();
        if (background.map().address() == map.address()) {
            outline(-background.left(), -background.top(), Frame.WIDTH, Frame.HEIGHT, VIEWPORT);
        }
        TileLayer window = gameBoy.window();
        int width = Frame.WIDTH - window.left();
        int height = Frame.HEIGHT - window.top();
        if (window.enabled() && window.map().address() == map.address() && width > 0 && height > 0) {
            outline(0, 0, width, height, WINDOW);
        }
    }

    private void outline(int x, int y, int width, int height, int rgb) {
        fill(x, y, width, 1, rgb);
        fill(x, y + height - 1, width, 1, rgb);
        fill(x, y, 1, height, rgb);
        fill(x + width - 1, y, 1, height, rgb);
    }

    private void fill(int left, int top, int width, int height, int rgb) {
        int index = image.indexOf(rgb);
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                image.set(x % MAP_PIXELS, y % MAP_PIXELS, index);
            }
        }
    }

    private int bankOf(int attributes) {
        return cgbMode && (attributes & SECOND_BANK) != 0 ? 1 : 0;
    }

    private static int colourIndex(boolean ofObjects, int palette, int number) {
        return (ofObjects ? FIRST_OBJECT_INDEX : 0) + 4 * palette + number;
    }

    private int rgb(boolean ofObjects, int palette, int number) {
        return painter.rgb(gameBoy.lcdFrame().kind(), debugger.colour(colourIndex(ofObjects, palette, number)));
    }
}
