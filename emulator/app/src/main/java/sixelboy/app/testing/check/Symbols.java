package sixelboy.app.testing.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.GameBoy;

/**
 * Finds places by address, or by their labels in an RGBDS symbol file. The file is read once, when a label is first
 * used. Thread-safe.
 */
public final class Symbols {
    private static final int MAX_BYTES = 8 << 20;
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?:(?:\\$|0x)?0*([0-9a-f]{1,7}):)?(?:\\$|0x)?0*([0-9a-f]{1,4})");
    private static final Pattern WITH_OFFSET = Pattern.compile("([^+\\s]+)\\s*\\+\\s*([0-9]{1,5})");

    /** Where a label is defined. The location stays text, so that only a label that is used can be a mistake. */
    private record Line(int number, String location) {}

    private final Path file;
    private @Nullable Map<String, List<Line>> labels;

    public Symbols(Path file) {
        this.file = file;
    }

    /** The symbols in the file that has the ROM's name and ends in {@code .sym}. */
    public static Symbols beside(Path rom) {
        String stem = UserFiles.withoutExtension(String.valueOf(rom.getFileName()));
        Path capitals = rom.resolveSibling(stem + ".SYM");
        return new Symbols(Files.exists(capitals) ? capitals : rom.resolveSibling(stem + ".sym"));
    }

    public Path file() {
        return file;
    }

    /** Where {@code C000}, {@code 02:A000}, {@code wScore} or {@code wScore+2} is. A label may be in several places. */
    List<Location> find(String place) throws UserError {
        Matcher sum = WITH_OFFSET.matcher(place);
        if (!sum.matches()) {
            return findWord(place);
        }
        List<Location> shifted = new ArrayList<>();
        for (Location base : findWord(sum.group(1))) {
            int address = base.address() + Integer.parseInt(sum.group(2));
            if (address >= Location.ADDRESSES) {
                throw new UserError(Wording.quote(place) + " is past $FFFF.");
            }
            shifted.add(new Location(base.bank(), address));
        }
        return shifted;
    }

    private List<Location> findWord(String word) throws UserError {
        Location address = address(word);
        boolean mayBeLabel = word.matches("[A-Za-z_][^:]*");
        if (!mayBeLabel && address == null) {
            throw new UserError(Wording.quote(word) + " is neither a label nor an address such as C000 or 02:A000.");
        }
        // A word such as Fade is both; the label wins. Shorter ones, such as Add, are taken for labels alone.
        boolean isAddress = address != null && (!mayBeLabel || word.length() == 4);
        List<Location> labelled = mayBeLabel && (!isAddress || Files.exists(file)) ? label(word) : List.of();
        if (!labelled.isEmpty()) {
            return labelled;
        }
        if (isAddress && address != null) {
            return List.of(address);
        }
        throw new UserError(file + " has no label " + Wording.quote(word) + "." + similar(word));
    }

    private List<Location> label(String name) throws UserError {
        Set<Location> found = new LinkedHashSet<>();
        for (Line line : labels(name).getOrDefault(name, List.of())) {
            Location location = address(line.location);
            if (location == null) {
                throw new UserError(Wording.at(file, line.number) + Wording.quote(line.location)
                        + " is not a location such as 01:4A2F.");
            }
            found.add(location);
        }
        return List.copyOf(found);
    }

    private String similar(String name) throws UserError {
        String lower = name.toLowerCase(Locale.ROOT);
        return labels(name).keySet().stream()
                .filter(label -> label.toLowerCase(Locale.ROOT).contains(lower))
                .map(label -> " Did you mean " + Wording.quote(label) + "?")
                .findFirst()
                .orElse("");
    }

    private synchronized Map<String, List<Line>> labels(String wantedLabel) throws UserError {
        if (labels == null) {
            if (!Files.exists(file)) {
                throw new UserError("The label " + Wording.quote(wantedLabel) + " needs a symbol file, and there is no "
                        + file + ". Link with 'rgblink -n', or name the file with --sym.");
            }
            labels = read();
        }
        return labels;
    }

    private Map<String, List<Line>> read() throws UserError {
        Map<String, List<Line>> found = new LinkedHashMap<>();
        Iterator<String> lines =
                UserFiles.readLines(file, "a symbol file", MAX_BYTES).iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            int comment = line.indexOf(';');
            var words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment));
            String location = words.hasMoreTokens() ? words.nextToken() : "";
            if (words.hasMoreTokens() && !location.regionMatches(true, 0, "BOOT:", 0, 5)) {
                found.computeIfAbsent(words.nextToken(), label -> new ArrayList<>(1))
                        .add(new Line(number, location));
            }
        }
        return found;
    }

    private static @Nullable Location address(String word) {
        Matcher parts = ADDRESS.matcher(word);
        if (!parts.matches()) {
            return null;
        }
        int address = Integer.parseInt(parts.group(2), 16);
        return parts.group(1) == null
                ? new Location(GameBoy.ANY_BANK, address)
                : Location.inBank(Integer.parseInt(parts.group(1), 16), address);
    }
}
