package sixelboy.terminal.cells;

import org.jline.utils.WCWidth;

/** How much room text takes in cells. */
public final class Text {
    private static final int REPLACEMENT = 0xFFFD;

    private Text() {}

    /** The columns that {@link CellBuffer#text} needs for the whole text. */
    public static int width(CharSequence text) {
        int columns = 0;
        for (int i = 0; i < text.length(); ) {
            int codePoint = Character.codePointAt(text, i);
            i += Character.charCount(codePoint);
            columns += width(codePoint);
        }
        return columns;
    }

    /** The columns of one character: 2 if it is wide, 0 if it combines with the one before or is left out. */
    public static int width(int codePoint) {
        if (codePoint >= ' ' && codePoint <= '~') {
            return 1;
        }
        return isLeftOut(codePoint) ? 0 : Math.max(0, WCWidth.wcwidth(visible(codePoint)));
    }

    /** The text, or as much of it as fits in the columns with an ellipsis at the end. */
    public static String shorten(String text, int columns) {
        if (width(text) <= columns) {
            return text;
        }
        int end = 0;
        for (int used = 1; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return columns < 1 ? "" : text.substring(0, end) + "…";
    }

    /** Bidirectional controls, joiners and variation selectors would make the terminal move or resize other cells. */
    static boolean isLeftOut(int codePoint) {
        return Character.getType(codePoint) == Character.FORMAT || (codePoint >= 0xFE00 && codePoint <= 0xFE0F);
    }

    /** The character itself, or a replacement mark for one that a terminal would obey rather than show. */
    static int visible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                REPLACEMENT;
            default -> Character.isValidCodePoint(codePoint) ? codePoint : REPLACEMENT;
        };
    }
}
