package sixelboy.terminal.session;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.Colour;
import sixelboy.terminal.input.Reply;
import sixelboy.terminal.theme.Backdrop;

/** The queries that a session starts with, and what their replies say. Not thread-safe. */
final class Probe {
    /** Every terminal answers this, and in order, so its reply shows that all before it has been dealt with. */
    static final String FENCE = "\033[c";

    static final String SECONDARY_ATTRIBUTES = "\033[>c";
    static final String REGISTERS = "\033[?1;1;0S";
    static final String KITTY_FLAGS = "\033[?u";
    static final int USUAL_REGISTERS = 256;

    private static final String KITTY_GRAPHICS = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";

    /** A two-byte character, and where it leaves the cursor. In row 1 the reply would look like F3. */
    private static final String ENCODING = "\u00A0\033[6n";

    /** A multiplexer drops the characters that its C library is too old for. Row 3 is for sextants, 4 for octants. */
    static final String BLOCK_WIDTHS = "\033[3H\uD83E\uDF00\033[6n\033[2K\033[4H\uD833\uDD00\033[6n\033[2K";

    private final Map<String, String> environment;
    private final BooleanSupplier outerSixelQuery;
    private final Map<Integer, Integer> modes = new HashMap<>();
    private final Sizes sizes = new Sizes();
    private String attributes = "";
    private String secondaryAttributes = "";
    private String outerAttributes = "";
    private String name = "";
    private Family family = Family.OTHER;
    private BlockShape finestPassed = BlockShape.HALVES;
    private boolean acknowledges;
    private boolean kittyGraphics;
    private boolean utf8 = true;
    private boolean kittyKeyboard;
    private boolean kittyReleases;
    private int registers = USUAL_REGISTERS;
    private int background = -1;
    private boolean outerSixel = true;

    /** @param outerSixelQuery asks tmux whether the terminal outside it has Sixel */
    Probe(Map<String, String> environment, BooleanSupplier outerSixelQuery) {
        this.outerSixelQuery = outerSixelQuery;
        this.environment = environment;
    }

    /** Asks for modes before anything changes them. */
    static String modeQueries() {
        var queries = new StringBuilder();
        for (int mode : Modes.QUERIED) {
            queries.append("\033[?").append(mode).append("$p");
        }
        return queries.toString();
    }

    /** The queries for a screen that may be cleared. */
    String queries() {
        return abilityQueries() + "\033[2;1H" + ENCODING + "\033[2J\033[5n";
    }

    /** All queries, for the shell's screen. What a terminal prints of them goes under the cursor, and is erased. */
    String queriesOnNextLine() {
        return "\n\0337" + modeQueries() + abilityQueries() + "\r" + ENCODING + "\033[2K\0338\033[1A";
    }

    /** A multiplexer would take the kitty graphics query for a window title. */
    private String abilityQueries() {
        String term = environment.getOrDefault("TERM", "");
        boolean multiplexed = term.startsWith("screen") || term.startsWith("tmux") || environment.containsKey("TMUX");
        return String.join(
                "",
                "\033[>0q\033]11;?\033\\",
                SECONDARY_ATTRIBUTES,
                REGISTERS,
                Sizes.QUERIES,
                KITTY_FLAGS,
                multiplexed ? "" : KITTY_GRAPHICS);
    }

    static boolean isFence(Reply reply) {
        return reply.matches("[?", "c");
    }

    /** Whether this is the answer to a query that a multiplexer has passed on. */
    boolean isFromOutside(Reply reply) {
        return family.isMultiplexer() && reply.matches("[>", "c");
    }

    /** Takes a reply to {@link #queriesOnNextLine}, where the cursor's row means nothing. */
    void acceptOnAnyLine(Reply reply) {
        accept(reply.matches("[", "R") ? new Reply("[2;" + reply.number(1) + "R") : reply);
    }

    void accept(Reply reply) {
        String text = reply.text();
        if (isFence(reply)) {
            if (attributes.isEmpty()) {
                identify(text);
            }
        } else if (isFromOutside(reply)) {
            outerAttributes = text;
        } else if (reply.matches("[>", "c")) {
            secondaryAttributes = text;
        } else if (text.startsWith("P>|")) {
            name = text.substring(3).replaceAll("[^ -~]", "?");
        } else if (text.startsWith("]11;rgb:")) {
            background = parseColour(text.substring(8));
        } else if (text.startsWith("_Gi=31;")) {
            kittyGraphics = text.endsWith(";OK");
        } else if (text.equals(Reply.READY.text())) {
            acknowledges = true;
        } else if (reply.matches("[?", "$y")) {
            modes.putIfAbsent(reply.number(0), reply.number(1));
        } else if (reply.isKittyFlags()) {
            kittyKeyboard = true;
            kittyReleases = reply.promisesReleases();
        } else if (reply.matches("[2;", "R")) {
            utf8 = reply.number(1) != 3;
        } else if (text.equals("[3;2R")) {
            finestPassed = BlockShape.SEXTANTS;
        } else if (text.equals("[4;2R") && finestPassed == BlockShape.SEXTANTS) {
            finestPassed = BlockShape.OCTANTS;
        } else if (reply.matches("[?1;0;", "S") && reply.number(2) >= 2) {
            registers = reply.number(2);
        } else {
            sizes.accept(reply);
        }
    }

    Capabilities capabilities() {
        return new Capabilities(
                family,
                name.isEmpty() ? family.title() : name,
                !attributes.isEmpty(),
                acknowledges,
                lists(attributes, "4") && outerSixel,
                registers,
                sizes.maxImageWidth(),
                sizes.maxImageHeight(),
                kittyGraphics,
                knows(Modes.SYNCHRONIZED),
                hasTrueColour(),
                finestBlocks(),
                backdrop(),
                Math.max(0, background));
    }

    Geometry geometry(Console.Size window, boolean repliesAreFresh) {
        if (repliesAreFresh) {
            sizes.measureCell(window, family == Family.XTERM);
        }
        return sizes.geometry(window);
    }

    /** Whether a private mode was set when the session began, or {@code usual} if the terminal does not say. */
    boolean wasSet(int mode, boolean usual) {
        return knows(mode) ? modes.getOrDefault(mode, 0) == 1 : usual;
    }

    /** Whether the terminal lets a program change a private mode. */
    boolean knows(int mode) {
        int state = modes.getOrDefault(mode, 0);
        return state == 1 || state == 2;
    }

    boolean hasKittyKeyboard() {
        return kittyKeyboard;
    }

    boolean kittyReportsReleases() {
        return kittyReleases;
    }

    boolean outerTerminalHasSixel() {
        return outerSixel;
    }

    /** The terminal outside a multiplexer, if it has answered. */
    Family outerFamily() {
        return Family.of("", outerAttributes);
    }

    boolean readsUtf8() {
        return utf8;
    }

    /** Versions of xterm before 369 have the meaning of Sixel display mode the wrong way round. */
    boolean isOldXterm() {
        return name.startsWith("XTerm(") && new Reply(name).number(0) < 369;
    }

    /** The first fence ends the replies that tell which terminal this is. */
    private void identify(String primaryAttributes) {
        attributes = primaryAttributes;
        family = Family.of(name, secondaryAttributes);
        // An old Windows console gives the same secondary attributes, whatever terminal shows it.
        if (family == Family.WINDOWS_TERMINAL && !attributes.startsWith("[?61;")) {
            family = Family.OTHER;
        }
        outerSixel = family != Family.TMUX || !lists(attributes, "4") || outerSixelQuery.getAsBoolean();
    }

    /** Every terminal that is new enough to give its name has it. */
    private boolean hasTrueColour() {
        String depth = environment.getOrDefault("COLORTERM", "");
        boolean claimed = !name.isEmpty() || depth.equals("truecolor") || depth.equals("24bit");
        return family.hasTrueColour() || (claimed && family != Family.SCREEN);
    }

    private BlockShape finestBlocks() {
        if (!family.isMultiplexer()) {
            return family.finestBlocks(secondaryAttributes);
        }
        BlockShape drawn = outerFamily().finestBlocks(outerAttributes);
        return drawn.compareTo(finestPassed) < 0 ? drawn : finestPassed;
    }

    private Backdrop backdrop() {
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty()) {
            return Backdrop.NO_COLOUR;
        } else if (background >= 0) {
            return Colour.isLight(background) ? Backdrop.LIGHT : Backdrop.DARK;
        }
        return Backdrop.UNKNOWN;
    }

    /** Whether device attributes name a feature. The first number is the terminal's class and no feature. */
    private static boolean lists(String attributes, String feature) {
        return attributes.replace('c', ';').contains(";" + feature + ";");
    }

    /** Reads {@code ffff/ffff/dddd}, with one to four digits each. */
    private static int parseColour(String channels) {
        int rgb = 0;
        for (String channel : channels.split("/", 3)) {
            if (!channel.matches("\\p{XDigit}{1,4}")) {
                return -1;
            }
            rgb = rgb << 8 | Integer.parseInt(channel.repeat(2), 0, 2, 16);
        }
        return rgb;
    }
}
