package sixelboy.app.shared.look;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.Frame;

/**
 * The colours in which a DMG's four shades are shown.
 *
 * @param name what {@link #parse} takes to make this palette again
 * @param colours twelve of 0xRRGGBB, lightest shade first: the background's, then each object palette's
 */
public record Palette(String name, List<Integer> colours) {
    private static final int SHADES = 4;
    private static final int LAYERS = 3;

    /** The default of {@code play}. */
    public static final Palette DEFAULT = plain("meadow", 0xE6F2CC, 0x94C27A, 0x3F7560, 0x12262E);

    /** The colours of test suites' pictures. It also leaves a CGB's colours uncorrected. */
    public static final Palette REFERENCE = plain("reference", 0xFFFFFF, 0xAAAAAA, 0x555555, 0x000000);

    public static final Palette GREY = new Palette("grey", REFERENCE.colours);

    private static final List<Integer> RED = cgb(0x7FFF, 0x421F, 0x1CF2, 0);
    private static final List<Integer> GREEN = cgb(0x7FFF, 0x1BEF, 0x0200, 0);
    private static final List<Integer> BLUE = cgb(0x7FFF, 0x7E8C, 0x7C00, 0);
    private static final List<Integer> BROWN = cgb(0x7FFF, 0x32BF, 0x00D0, 0);

    /** The colours that a CGB chooses by a game's title. Its own are those for a title that it does not know. */
    public static final Palette BY_TITLE = layered("cgb-auto", cgb(0x7FFF, 0x1BEF, 0x6180, 0), RED, RED);

    /** The named palettes. Those after {@link #BY_TITLE} are the ones a CGB offers while its logo shows. */
    public static final List<Palette> PRESETS = List.of(
            DEFAULT,
            plain("classic", 0xA3B334, 0x6B882E, 0x3A6122, 0x123810),
            plain("pocket", 0xC9CDB4, 0x939A7E, 0x555C48, 0x1E221C),
            plain("light", 0x6FE6CB, 0x3DB5A2, 0x1F776F, 0x0A3538),
            plain("amber", 0xFFE2A0, 0xE09C3A, 0x8C4A1A, 0x2A140A),
            GREY,
            REFERENCE,
            BY_TITLE,
            plain("cgb-brown", BROWN),
            layered("cgb-red", RED, GREEN, BLUE),
            layered("cgb-dark-brown", cgb(0x639F, 0x4279, 0x15B0, 0x04CB), BROWN, BROWN),
            layered("cgb-blue", BLUE, RED, GREEN),
            layered("cgb-dark-blue", cgb(0x7FFF, 0x6E31, 0x454A, 0), RED, BROWN),
            plain("cgb-grey", cgb(0x7FFF, 0x5294, 0x294A, 0)),
            plain("cgb-pastel", cgb(0x53FF, 0x4A5F, 0x7E52, 0)),
            plain("cgb-orange", cgb(0x7FFF, 0x03FF, 0x001F, 0)),
            layered("cgb-yellow", cgb(0x7FFF, 0x03FF, 0x012F, 0), BLUE, GREEN),
            plain("cgb-green", cgb(0x7FFF, 0x03EA, 0x011F, 0)),
            new Palette("cgb-dark-green", BY_TITLE.colours),
            plain("cgb-inverted", cgb(0, 0x4200, 0x037F, 0x7FFF)));

    public Palette {
        if (colours.size() != SHADES * LAYERS) {
            throw new IllegalArgumentException("a palette has 12 colours, not " + colours.size());
        }
        colours = List.copyOf(colours);
    }

    /** The presets' names. */
    public static List<String> names() {
        return PRESETS.stream().map(Palette::name).toList();
    }

    /** A preset's name, or four or twelve colours such as {@code #E0F0D0,#90C070,#407060,#102030}. */
    public static Palette parse(String text) throws UserError {
        String wanted = text.strip().toLowerCase(Locale.ROOT).replace("gray", "grey");
        for (Palette preset : PRESETS) {
            if (preset.name.equals(wanted)) {
                return preset;
            }
        }
        if (!wanted.contains(",") && !wanted.contains("#")) {
            throw new UserError(Wording.quote(text) + " is not a palette. Choose " + String.join(", ", names())
                    + ", or give four colours: RRGGBB,RRGGBB,RRGGBB,RRGGBB.");
        }
        List<Integer> colours = new ArrayList<>();
        for (String colour : wanted.split("[,\\s]+", -1)) {
            if (!colour.matches("#?[0-9a-f]{6}")) {
                throw new UserError(Wording.quote(colour) + " is not a colour. Write six hex digits, as in #94C27A.");
            }
            colours.add(Integer.parseInt(colour.replace("#", ""), 16));
        }
        if (colours.size() != SHADES && colours.size() != SHADES * LAYERS) {
            throw new UserError("A palette has 4 colours, lightest first, or 12 (background, then both object"
                    + " palettes), not " + colours.size() + ".");
        }
        return of(colours.size() == SHADES ? plain("", colours).colours : colours);
    }

    /** The palette of these twelve colours, named by them. */
    public static Palette of(List<Integer> colours) {
        List<Integer> background = colours.subList(0, SHADES);
        List<Integer> written = plain("", background).colours.equals(colours) ? background : colours;
        return new Palette(
                String.join(
                        ",",
                        written.stream().map(rgb -> "#" + Wording.hex(rgb, 6)).toList()),
                colours);
    }

    /** picocli asks every option for this, and a record's own is slow to link. */
    @Override
    public String toString() {
        return name;
    }

    private static Palette plain(String name, int lightest, int light, int dark, int darkest) {
        return plain(name, List.of(lightest, light, dark, darkest));
    }

    private static Palette plain(String name, List<Integer> shades) {
        return layered(name, shades, shades, shades);
    }

    private static Palette layered(String name, List<Integer> background, List<Integer> first, List<Integer> second) {
        List<Integer> colours = new ArrayList<>(background);
        colours.addAll(first);
        colours.addAll(second);
        return new Palette(name, colours);
    }

    private static List<Integer> cgb(int... rgb555) {
        List<Integer> shades = new ArrayList<>();
        for (int colour : rgb555) {
            shades.add(Frame.standardRgb(colour, false));
        }
        return shades;
    }
}
