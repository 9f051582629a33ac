package sixelboy.app.play.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.UserFiles;

/**
 * One game's cheats, kept in a text file with a line for each: {@code on 010238CD = Lives}. Any thread may use it. A
 * change holds at once, and the disk thread then changes that one line of the file as it is by then.
 */
public final class CheatList {
    private static final String HEADER = "# Sixelboy cheats, version 1. Each line: on or off, the codes, =, a name.\n";
    private static final int MAX_BYTES = 256 << 10;

    private final Path file;
    private final Disk disk;
    private final List<Cheat> cheats = new CopyOnWriteArrayList<>();

    private CheatList(Path file, Disk disk) {
        this.file = file;
        this.disk = disk;
    }

    /** Reads the game's cheats. A faulty line is left out with a warning, and stays in the file. */
    public static CheatList load(Path file, Disk disk) {
        var list = new CheatList(file, disk);
        if (Files.exists(list.file)) {
            try {
                list.read();
            } catch (UserError e) {
                disk.notices().warn(String.valueOf(e.getMessage()));
            }
        }
        return list;
    }

    /** Takes in every good line, then throws for the first bad one. */
    private void read() throws UserError {
        List<Cheat> found = new ArrayList<>();
        UserError first = null;
        int number = 0;
        for (String line : text().lines().toList()) {
            number++;
            try {
                Cheat cheat = parse(line);
                if (cheat != null) {
                    found.add(cheat);
                }
            } catch (UserError e) {
                first = first == null ? new UserError(Wording.at(file, number) + e.getMessage()) : first;
            }
        }
        cheats.addAll(found);
        if (first != null) {
            throw first;
        }
    }

    private String text() throws UserError {
        return UserFiles.readText(file, "a list of cheats", MAX_BYTES);
    }

    private static @Nullable Cheat parse(String line) throws UserError {
        if (line.isBlank() || line.strip().startsWith("#")) {
            return null;
        }
        Matcher parts =
                Pattern.compile("(?is)\\h*(?:(on|off)\\h)?([^=#]*)[=#]?(.*)").matcher(line);
        parts.matches();
        return Cheat.of(parts.group(3), parts.group(2)).withEnabled(!"off".equalsIgnoreCase(parts.group(1)));
    }

    private static String format(Cheat cheat) {
        return (cheat.enabled() ? "on  " : "off ")
                + cheat.codeText()
                + (cheat.name().isEmpty() ? "" : " = " + cheat.name());
    }

    public List<Cheat> all() {
        return List.copyOf(cheats);
    }

    /** The codes of the cheats that are switched on. */
    public List<Code> enabledCodes() {
        List<Code> codes = new ArrayList<>();
        for (Cheat cheat : cheats) {
            if (cheat.enabled()) {
                codes.addAll(cheat.codes());
            }
        }
        return codes;
    }

    public void add(Cheat cheat) {
        cheats.add(cheat);
        store(null, cheat);
    }

    public void set(int index, Cheat cheat) {
        store(cheats.set(index, cheat), cheat);
    }

    public void remove(int index) {
        store(cheats.remove(index), null);
    }

    private void store(@Nullable Cheat before, @Nullable Cheat after) {
        disk.submit("The cheat was not stored", () -> {
            String text = Files.exists(file) ? text() : HEADER;
            List<String> lines = new ArrayList<>(text.lines().toList());
            int place = 0;
            while (place < lines.size() && !holds(lines.get(place), before)) {
                place++;
            }
            if (place < lines.size()) {
                lines.remove(place);
            }
            if (after != null) {
                lines.add(place, format(after));
            }
            String end = text.contains("\r\n") ? "\r\n" : "\n";
            new AtomicFile(file).rewrite(String.join(end, lines) + end);
        });
    }

    private static boolean holds(String line, @Nullable Cheat cheat) {
        try {
            return cheat != null && cheat.equals(parse(line));
        } catch (UserError e) {
            return false;
        }
    }
}
