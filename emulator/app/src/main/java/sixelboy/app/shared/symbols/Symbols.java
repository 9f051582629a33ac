package sixelboy.app.shared.symbols;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.GameBoy;

/** Finds places by address or by label. The files are read once, when they are first needed. Thread-safe. */
public final class Symbols {
    private static final String WITH_OFFSET = "([^+\\s]+)\\s*\\+\\s*(?:([0-9]{1,5})|(?:\\$|0[xX])(\\p{XDigit}{1,4}))";

    private final List<Path> files;
    private final List<Path> readable = new ArrayList<>();
    private @Nullable UserError unreadable;
    private @Nullable SymbolTable table;

    private Symbols(List<Path> files) {
        this.files = files;
    }

    /** The symbols in a file that the user has named. It must be readable even if no label is needed. */
    public static Symbols in(Path file) throws UserError {
        var symbols = new Symbols(List.of(file));
        var table = new SymbolTable();
        SymbolFile.read(file, table);
        symbols.table = table;
        symbols.readable.add(file);
        return symbols;
    }

    /** The symbols in the files that have the ROM's name and end in .sym, .noi or .cdb. */
    public static Symbols beside(Path rom) {
        return new Symbols(filesBeside(rom));
    }

    /** The symbols in this file, or with null those beside the ROM. */
    public static Symbols of(Path rom, @Nullable Path file) throws UserError {
        return file != null ? in(file) : beside(rom);
    }

    /** Where symbols are looked for, whether or not the files are there. */
    public static List<Path> filesBeside(Path rom) {
        return List.of(UserFiles.beside(rom, "sym"), UserFiles.beside(rom, "noi"), UserFiles.beside(rom, "cdb"));
    }

    /** What could be read. SDCC's assembler writes a .sym of another kind, so a file that cannot be is passed over. */
    public synchronized SymbolTable table() {
        if (table == null) {
            table = new SymbolTable();
            for (Path file : files) {
                try {
                    if (Files.exists(file)) {
                        SymbolFile.read(file, table);
                        readable.add(file);
                    }
                } catch (UserError e) {
                    unreadable = e;
                }
            }
        }
        return table;
    }

    /** Where {@code C000}, {@code 02:A000}, {@code wScore} or {@code wScore+2} is. A label may be in several places. */
    public List<Location> find(String place) throws UserError {
        Matcher sum = Pattern.compile(WITH_OFFSET).matcher(place);
        if (!sum.matches()) {
            return findWord(place);
        }
        int offset = sum.group(2) != null ? Integer.parseInt(sum.group(2)) : Integer.parseInt(sum.group(3), 16);
        List<Location> shifted = new ArrayList<>();
        for (Location base : findWord(sum.group(1))) {
            if (base.address() + offset >= Location.ADDRESSES) {
                throw new UserError(Wording.quote(place) + " is past $FFFF.");
            }
            shifted.add(new Location(base.bank(), base.address() + offset));
        }
        return shifted;
    }

    /** The same, for a place that must be only one. */
    public Location findOne(String place) throws UserError {
        List<Location> locations = find(place);
        if (locations.size() > 1) {
            throw new UserError(Wording.quote(place) + " is both " + locations.get(0) + " and " + locations.get(1)
                    + ". Give the address instead.");
        }
        return locations.get(0);
    }

    /** Where a label or hardware register is. Empty if there is none of that name. */
    public List<Location> labelled(String name) throws UserError {
        List<Location> found = table().locationsOf(name);
        Integer register = HardwareNames.address(name);
        return found.isEmpty() && register != null ? List.of(new Location(GameBoy.ANY_BANK, register)) : found;
    }

    /** Why {@link #labelled} found nothing. */
    public synchronized UserError noSuchLabel(String name) {
        Optional<String> similar = table().nameLike(name);
        if (!readable.isEmpty()) {
            return new UserError(readable.get(0) + " has no label " + Wording.quote(name) + "."
                    + similar.map(label -> " Did you mean " + Wording.quote(label) + "?")
                            .orElse(""));
        }
        return unreadable != null
                ? unreadable
                : new UserError(
                        "The label " + Wording.quote(name) + " needs a symbol file, and there is no " + files.get(0)
                                + ", .noi or .cdb. Link with 'rgblink -n' or 'lcc -debug', or name the file with --sym.");
    }

    private List<Location> findWord(String word) throws UserError {
        Location address = Location.parse(word);
        boolean mayBeLabel = word.matches("[A-Za-z_.][^:]*");
        List<Location> labelled = mayBeLabel ? labelled(word) : List.of();
        // A word such as Fade is both; the label wins. Shorter ones, such as Add, are taken for labels alone.
        if (!labelled.isEmpty()) {
            return labelled;
        }
        if (address != null && (!mayBeLabel || word.length() == 4)) {
            return List.of(address);
        }
        throw mayBeLabel
                ? noSuchLabel(word)
                : new UserError(Wording.quote(word) + " is neither a label nor an address such as C000 or 02:A000.");
    }
}
