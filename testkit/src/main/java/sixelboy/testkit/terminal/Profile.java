package sixelboy.testkit.terminal;

import java.util.HashMap;
import java.util.Map;

/**
 * How a {@link ModelTerminal} presents itself. The replies of Windows Terminal are taken from its source, and the
 * others were recorded.
 *
 * @param replies by query, both without their ESC; only those that never change
 * @param modes the private modes that it knows, and whether each is set at first
 * @param tellsSizes whether it answers the window queries
 */
public record Profile(
        int cellWidth,
        int cellHeight,
        Map<String, String> replies,
        Map<Integer, Boolean> modes,
        boolean tellsSizes,
        boolean kittyKeyboard) {

    /** Version 1.22: Sixel. ConPTY has already switched on focus reports and win32-input-mode, for itself. */
    public static final Profile WINDOWS_TERMINAL_1_22 = new Profile(
            10,
            20,
            Map.of(
                    "[c", "[?61;4;6;7;14;21;22;23;24;28;32;42c",
                    "[>c", "[>0;10;1c",
                    "[5n", "[0n",
                    "]11;?", "]11;rgb:0c0c/0c0c/0c0c\033\\"),
            Map.of(7, true, 25, true, 80, false, 1004, true, 9001, true),
            true,
            false);

    /** Version 1.25 adds synchronized output and the kitty keyboard protocol. */
    public static final Profile WINDOWS_TERMINAL_1_25 = new Profile(
            10, 20, WINDOWS_TERMINAL_1_22.replies, plus(WINDOWS_TERMINAL_1_22.modes, 2026, false), true, true);

    public static final Profile FOOT = new Profile(
            7,
            16,
            Map.of(
                    "[c", "[?62;4;22c",
                    "[>c", "[>1;011301;0c",
                    "[>0q", "P>|foot(1.13.1)\033\\",
                    "[?1;1;0S", "[?1;0;1024S",
                    "[5n", "[0n"),
            Map.of(7, true, 25, true, 80, false, 1004, false, 1070, true, 2026, false),
            true,
            true);

    /** Upstream's xterm with Sixel on, which unlike Debian's answers the window queries. */
    public static final Profile XTERM = new Profile(
            6,
            13,
            Map.of(
                    "[c", "[?63;1;2;4;6;9;15;16;22;28c",
                    "[>c", "[>19;410;0c",
                    "[>0q", "P>|XTerm(410)\033\\",
                    "[?1;1;0S", "[?1;0;1024S",
                    "[?2;1;0S", "[?2;0;1000;1000S",
                    "[?2;4;0S", "[?2;0;1000;1000S",
                    "[5n", "[0n"),
            Map.of(7, true, 25, true, 80, false, 1004, false, 1070, true),
            true,
            false);

    /** Answers nothing at all. */
    public static final Profile SILENT = new Profile(8, 16, Map.of(), Map.of(), false, false);

    /** The same terminal with another reply to one query. */
    public Profile replying(String query, String reply) {
        return new Profile(cellWidth, cellHeight, plus(replies, query, reply), modes, tellsSizes, kittyKeyboard);
    }

    /** The same terminal with a mode that an earlier program has left set or reset. */
    public Profile withMode(int mode, boolean set) {
        return new Profile(cellWidth, cellHeight, replies, plus(modes, mode, set), tellsSizes, kittyKeyboard);
    }

    private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
        var result = new HashMap<>(map);
        result.put(key, value);
        return result;
    }
}
