package sixelboy.terminal.theme;

import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import sixelboy.terminal.cells.Colour;
import sixelboy.terminal.cells.Style;

/** Reads styles as people write them: {@code bold yellow on #102030}. */
final class StyleWords {
    /** In the order of their bits in {@link Style}. */
    private static final List<String> ATTRIBUTES = List.of("bold", "dim", "italic", "underline", "reverse");

    private static final List<String> COLOURS =
            List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
    private static final String BRIGHT = "bright-";

    private StyleWords() {}

    static Style parse(String words) {
        int foreground = Colour.DEFAULT;
        int background = Colour.DEFAULT;
        int attributes = 0;
        var tokens = new StringTokenizer(words.toLowerCase(Locale.ROOT), " \t,");
        while (tokens.hasMoreTokens()) {
            String word = tokens.nextToken();
            if (ATTRIBUTES.contains(word)) {
                attributes |= 1 << ATTRIBUTES.indexOf(word);
            } else if (word.equals("on") && tokens.hasMoreTokens()) {
                background = colour(tokens.nextToken());
            } else {
                foreground = colour(word);
            }
        }
        return new Style(foreground, background, attributes);
    }

    private static int colour(String word) {
        boolean bright = word.startsWith(BRIGHT);
        int named = COLOURS.indexOf(bright ? word.substring(BRIGHT.length()) : word);
        try {
            if (named >= 0) {
                return Colour.numbered(bright ? named + 8 : named);
            } else if (word.equals("default")) {
                return Colour.DEFAULT;
            } else if (word.length() == 7 && word.startsWith("#")) {
                return Colour.rgb(Integer.parseUnsignedInt(word.substring(1), 16));
            } else if (Integer.compareUnsigned(Integer.parseUnsignedInt(word), 256) < 0) {
                return Colour.numbered(Integer.parseInt(word));
            }
        } catch (NumberFormatException e) {
            throw unknown(word);
        }
        throw unknown(word);
    }

    private static IllegalArgumentException unknown(String word) {
        return new IllegalArgumentException(
                "unknown word \"%s\" in a style. Choose from: %s, %s, bright-COLOUR, default, #RRGGBB, 0 to 255, on COLOUR"
                        .formatted(word, String.join(", ", ATTRIBUTES), String.join(", ", COLOURS)));
    }
}
