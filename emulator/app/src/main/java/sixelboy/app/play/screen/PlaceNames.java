package sixelboy.app.play.screen;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import sixelboy.terminal.cells.Text;

/** Paths as the player is shown them: from the home folder, and for a guest from what is served. */
final class PlaceNames {
    private final String prefix;
    private final String standIn;

    PlaceNames(Host host) {
        Optional<Path> served = host.access().shelf();
        Path above = served.map(shelf -> shelf.resolveSibling(""))
                .orElse(host.settings().folders().home());
        prefix = above.getParent() == null ? "" : above + File.separator;
        standIn = served.isPresent() ? "" : "~" + File.separator;
    }

    String of(Path path) {
        String text = path.toString();
        return !prefix.isEmpty() && text.startsWith(prefix) ? standIn + text.substring(prefix.length()) : text;
    }

    /** A message with its paths shortened. */
    String in(String message) {
        return prefix.isEmpty() ? message : message.replace(prefix, standIn);
    }

    /** The end of a path says more than its start. */
    static String endOf(String path, int columns) {
        int start = 0;
        for (int width = Text.width(path); start < path.length() && width > columns - Math.min(1, start); ) {
            width -= Text.width(path.codePointAt(start));
            start = path.offsetByCodePoints(start, 1);
        }
        return start == 0 ? path : "…" + path.substring(start);
    }
}
