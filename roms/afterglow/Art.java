import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns the text files of the art folder, its one argument, into art.h and art.c. */
final class Art {
    private static final String PIXELS = ".+*#";
    private static final int VIDEO_TILES = 384;
    private static final int TILES_IN_REACH = 256;
    private static final int MAP_WIDTH = 32;
    private static final int SCREEN_HEIGHT = 144;
    private static final int STRIP_HEIGHT = 4;
    private static final int FADE_STEPS = 6;

    private final List<List<Integer>> tiles = new ArrayList<>();
    private final StringBuilder header = new StringBuilder("#include <stdint.h>\n");
    private final StringBuilder source = new StringBuilder("#include \"art.h\"\n");

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        var art = new Art();
        art.addObjects(sections(folder.resolve("sprites.txt")));
        art.addFont(sections(folder.resolve("font.txt")));
        // The logo is shown with the lowest 256 tiles, and the scenery with the highest.
        art.addMap("logo_map", sections(folder.resolve("logo.txt")), 0);
        art.addMap("scenery_map", sections(folder.resolve("scenery.txt")), VIDEO_TILES - TILES_IN_REACH);
        art.addArray("tiles", art.tiles.stream().flatMap(List::stream).toList());
        art.addSkies(sections(folder.resolve("skies.txt")));
        Files.writeString(Path.of("art.h"), art.header);
        Files.writeString(Path.of("art.c"), art.source);
    }

    /** The lines under each "= name" of a file. */
    private static Map<String, List<String>> sections(Path file) throws IOException {
        var sections = new LinkedHashMap<String, List<String>>();
        var lines = new ArrayList<String>();
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("=")) {
                lines = new ArrayList<>();
                sections.put(line.substring(1).strip(), lines);
            } else if (!line.isBlank() && !line.startsWith(";")) {
                lines.add(line);
            }
        }
        return sections;
    }

    /** Objects are 8x16, so each picture is cut into columns of that size, one row of them after another. */
    private void addObjects(Map<String, List<String>> pictures) {
        pictures.forEach((name, rows) -> {
            addConstant("TILE_" + name.toUpperCase(Locale.ROOT), tiles.size());
            for (int y = 0; y < rows.size(); y += 16) {
                addColumns(rows.subList(y, y + 16));
            }
        });
    }

    private void addFont(Map<String, List<String>> pictures) {
        addConstant("TILE_FONT", tiles.size());
        pictures.values().forEach(this::addColumns);
    }

    private void addColumns(List<String> rows) {
        for (int x = 0; x < rows.get(0).replace(" ", "").length(); x += 8) {
            for (int y = 0; y < rows.size(); y += 8) {
                tiles.add(tile(rows, x, y));
            }
        }
    }

    private void addMap(String name, Map<String, List<String>> pictures, int firstInReach) {
        var map = new ArrayList<Integer>();
        for (List<String> rows : pictures.values()) {
            for (int y = 0; y < rows.size(); y += 8) {
                for (int column = 0; column < MAP_WIDTH; column++) {
                    List<Integer> tile = tile(rows, column * 8 % rows.get(0).length(), y);
                    if (tiles.lastIndexOf(tile) < firstInReach) {
                        tiles.add(tile);
                    }
                    map.add(tiles.lastIndexOf(tile) % TILES_IN_REACH);
                }
            }
        }
        int excess = tiles.size() - firstInReach - TILES_IN_REACH;
        if (excess > 0) {
            throw new IllegalArgumentException(name + " needs " + excess + " tiles more than there is room for");
        }
        addArray(name, map);
    }

    private static List<Integer> tile(List<String> rows, int left, int top) {
        var planes = new ArrayList<Integer>();
        for (String row : rows.subList(top, top + 8)) {
            int low = 0;
            int high = 0;
            for (char pixel : row.replace(" ", "").substring(left, left + 8).toCharArray()) {
                low = low << 1 | PIXELS.indexOf(pixel) & 1;
                high = high << 1 | PIXELS.indexOf(pixel) >> 1 & 1;
            }
            planes.addAll(List.of(low, high));
        }
        return planes;
    }

    /** A sky is one palette for each strip of lines. All but the title's are followed by a fade to the next. */
    private void addSkies(Map<String, List<String>> sections) {
        addArray("title_sky", rgb555(gradient(sections.remove("title"))));
        List<List<Integer>> skies = sections.values().stream().map(Art::gradient).toList();
        var fades = new ArrayList<Integer>();
        for (int i = 0; i < skies.size(); i++) {
            for (int step = 0; step < FADE_STEPS; step++) {
                fades.addAll(blend(skies.get(i), skies.get((i + 1) % skies.size()), step, FADE_STEPS));
            }
        }
        addConstant("FADE_STEPS", FADE_STEPS);
        addArray("skies", rgb555(fades));
    }

    /** The red, green and blue of four colours for each strip. */
    private static List<Integer> gradient(List<String> lines) {
        var stops = new TreeMap<Integer, List<Integer>>();
        for (String line : lines) {
            String[] words = line.split(" +");
            var channels = new ArrayList<Integer>();
            for (int i = 1; i < words.length; i++) {
                int rgb = Integer.parseInt(words[i], 16);
                channels.addAll(List.of(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF));
            }
            stops.put(Integer.parseInt(words[0]), channels);
        }
        var strips = new ArrayList<Integer>();
        for (int y = 0; y < SCREEN_HEIGHT; y += STRIP_HEIGHT) {
            int above = stops.floorKey(y);
            int below = stops.ceilingKey(y);
            strips.addAll(blend(stops.get(above), stops.get(below), y - above, Math.max(1, below - above)));
        }
        return strips;
    }

    private static List<Integer> blend(List<Integer> from, List<Integer> to, int step, int steps) {
        var blend = new ArrayList<Integer>();
        for (int i = 0; i < from.size(); i++) {
            blend.add(from.get(i) + (to.get(i) - from.get(i)) * step / steps);
        }
        return blend;
    }

    private static List<Integer> rgb555(List<Integer> channels) {
        var bytes = new ArrayList<Integer>();
        for (int i = 0; i < channels.size(); i += 3) {
            int colour = channels.get(i) >> 3 | channels.get(i + 1) >> 3 << 5 | channels.get(i + 2) >> 3 << 10;
            bytes.addAll(List.of(colour & 0xFF, colour >> 8));
        }
        return bytes;
    }

    private void addConstant(String name, int value) {
        header.append("enum { " + name + " = " + value + " };\n");
    }

    private void addArray(String name, List<Integer> bytes) {
        String declaration = "const uint8_t " + name + "[" + bytes.size() + "]";
        header.append("extern " + declaration + ";\n");
        source.append(declaration + " = {");
        source.append(bytes.stream().map(String::valueOf).collect(Collectors.joining(",")));
        source.append("};\n");
    }
}
