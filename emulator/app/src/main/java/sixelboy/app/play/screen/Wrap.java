package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.terminal.cells.Text;

/** Breaks text into lines by the columns that it takes. */
public final class Wrap {
    private Wrap() {}

    /** Breaks at spaces, and inside a word only if the word is longer than a line. */
    public static List<String> lines(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        while (!rest.isEmpty()) {
            int end = fitting(rest, columns);
            int space = rest.lastIndexOf(' ', end);
            if (end < rest.length() && space > 0) {
                end = space;
            }
            lines.add(rest.substring(0, end).strip());
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    /** The length of the longest start of the text that fits; at least one character, so that wrapping ends. */
    private static int fitting(String text, int columns) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += Text.width(text.codePointAt(end));
            if (used > columns && end > 0) {
                break;
            }
        }
        return end;
    }
}
