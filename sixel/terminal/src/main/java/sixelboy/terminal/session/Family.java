package sixelboy.terminal.session;

import static sixelboy.terminal.session.Family.Since.ALWAYS;
import static sixelboy.terminal.session.Family.Since.NEVER;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.terminal.cells.BlockShape;

/**
 * The table of what is known about terminals and no query tells. Each row says how it is known: "ran" is by
 * screenshots, "read" is from that terminal's source or change log. Whatever is not known gets the safe value.
 *
 * <p>The columns: the name, with which its version reply starts; its secondary attributes, for when it gives no name,
 * with the version as a group; the partial updates that are exact; whether it has true colour whatever {@code
 * COLORTERM} says; and the first versions that draw sextants and octants themselves, whatever the font.
 */
public enum Family {
    /**
     * Ran 379 and 410: parts are exact until the window is exposed, which it repaints from its last images. Ran 379 and
     * 398: no sextants. Many others copy its attributes.
     */
    XTERM("XTerm(", "", Parts.SIXEL_THEN_WHOLE, true, NEVER, NEVER),

    /** Ran 1.13: exact, with sextants. Ran 1.21: octants too. Read: they came in 1.20. */
    FOOT("foot", "1;(0\\d{5});0", Parts.SIXEL, true, 1_13_00, 1_20_00),

    /** Ran 3.9: opaque parts are exact, also after an exposure, but it may lose the next byte. No sextants. */
    MLTERM("mlterm", "24;279;0", Parts.SIXEL_THEN_NUL, true, NEVER, NEVER),

    /**
     * Read, and ran its Sixel parser alone: images merge into one bitmap for each row. Sextants are left to the font.
     */
    WINDOWS_TERMINAL("Windows Terminal", "0;10;1", Parts.SIXEL, true, NEVER, NEVER),

    /** Ran 0.26, with sextants, and 0.41, with octants. Read: they came in 0.19.3 and 0.40. */
    KITTY("kitty", "1;4000;(\\d{1,3})", Parts.KITTY_AFTER_DELETING, true, 20, 40),

    /** Ran 22.12 and 25.04: Sixel parts leave seams at most zooms, and kitty's protocol leaves none. Has sextants. */
    KONSOLE("Konsole", "1;115;0", Parts.KITTY, true, ALWAYS, NEVER),

    /** In VS Code. Ran 6.0: its cells are often fractions of pixels, so parts land beside their place. No sextants. */
    XTERM_JS("xterm.js", "0;276;0", Parts.NONE, true, NEVER, NEVER),

    /** In GNOME Terminal and many more. Ran 0.70, with sextants, and 0.80, with octants. */
    VTE("VTE", "6[15];(\\d{4,5});1", Parts.NONE, true, 70_00, 80_00),

    /** Ran 0.11, whose attributes say 1700, without sextants; and 0.15, which says 2500, with them. */
    ALACRITTY("Alacritty", "0;(\\d{4});1", Parts.NONE, true, 2500, NEVER),

    /** Read: a new image replaces the cells that it covers. Not run. */
    WEZTERM("WezTerm", "", Parts.NONE, true, NEVER, NEVER),

    /**
     * Ran 3.3a and 3.5a: it keeps only the last few images, and squeezes one whose cells do not end on a Sixel band.
     * It converts colours for the terminal outside.
     */
    TMUX("tmux", "84;0;0", Parts.NONE, true, NEVER, NEVER),

    /**
     * Ran 4.9: it hands {@code COLORTERM} on, but reads true colours as other attributes. While the mouse is on, it holds
     * Esc back until the next key.
     */
    SCREEN("GNU screen", "83;\\d+;0", Parts.NONE, false, NEVER, NEVER),

    /** Ran 1.4: it passes on text alone, and nothing gets through it to ask the terminal outside. */
    MOSH("mosh", "1;10;0", Parts.NONE, false, NEVER, NEVER),

    OTHER("", "", Parts.NONE, false, NEVER, NEVER);

    /** The way in which part of a picture is known to replace what was there exactly. */
    public enum Parts {
        NONE,
        SIXEL,
        /** A whole picture must follow soon. */
        SIXEL_THEN_WHOLE,
        /** mlterm drops the byte after an image that is as long as its reads, so one that means nothing follows. */
        SIXEL_THEN_NUL,
        KITTY,
        /** kitty 0.26 counts a replaced image against its storage, and after some seconds evicts those on show. */
        KITTY_AFTER_DELETING;

        public boolean areKitty() {
            return this == KITTY || this == KITTY_AFTER_DELETING;
        }

        public boolean areSixel() {
            return this == SIXEL || this == SIXEL_THEN_WHOLE || this == SIXEL_THEN_NUL;
        }
    }

    /** Versions for the table, whose rows cannot use its own constants. */
    static final class Since {
        static final int ALWAYS = 0;
        static final int NEVER = Integer.MAX_VALUE;

        private Since() {}
    }

    private final String title;
    private final String attributes;
    private final Parts parts;
    private final boolean trueColour;
    private final int sextantsSince;
    private final int octantsSince;

    Family(String title, String attributes, Parts parts, boolean trueColour, int sextantsSince, int octantsSince) {
        this.title = title;
        this.attributes = "\\[>" + attributes + "c";
        this.parts = parts;
        this.trueColour = trueColour;
        this.sextantsSince = sextantsSince;
        this.octantsSince = octantsSince;
    }

    /** A terminal that gives a name is known by that alone, since attributes are copied. */
    static Family of(String name, String secondaryAttributes) {
        String lowerName = name.toLowerCase(Locale.ROOT);
        for (Family family : values()) {
            if (name.isEmpty()
                    ? secondaryAttributes.matches(family.attributes)
                    : lowerName.startsWith(family.title.toLowerCase(Locale.ROOT))) {
                return family;
            }
        }
        return OTHER;
    }

    public Parts parts() {
        return parts;
    }

    /** Whether it answers queries itself, but can be asked to pass one on to the terminal outside it. */
    boolean isMultiplexer() {
        return this == TMUX || this == SCREEN;
    }

    String title() {
        return title;
    }

    boolean hasTrueColour() {
        return trueColour;
    }

    BlockShape finestBlocks(String secondaryAttributes) {
        Matcher reply = Pattern.compile(attributes).matcher(secondaryAttributes);
        int version = reply.matches() && reply.groupCount() > 0 ? Integer.parseInt(reply.group(1)) : 0;
        return version >= octantsSince
                ? BlockShape.OCTANTS
                : version >= sextantsSince ? BlockShape.SEXTANTS : BlockShape.HALVES;
    }
}
