package sixelboy.app.play.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlComment;
import org.tomlj.TomlElement;
import org.tomlj.TomlEntry;
import org.tomlj.TomlTable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.AtomicFile;

/** Changes one value in the settings file and leaves the rest as its author wrote it. */
final class SettingsWriter {
    private static final String NEW_FILE = """
            # Sixelboy's settings. Edit them freely: the menus change only the values that you change there.
            %s = %d
            """.formatted(SettingsReader.VERSION, SettingsReader.CURRENT_VERSION);

    private SettingsWriter() {}

    /** Sets a value, or with null removes it. A file that does not parse, as in mid-edit, is left alone. */
    static void write(Path file, List<String> name, @Nullable Object value) throws IOException, UserError {
        MutableTomlTable document = Files.exists(file) ? SettingsReader.parse(file) : Toml.parse(NEW_FILE);
        MutableTomlTable table = document;
        if (name.size() > 1) {
            List<String> section = List.of(asSpelled(document, name.get(0)));
            if (document.contains(section) && !document.isTable(section)) {
                throw new UserError(file + " has a value where the section [" + name.get(0) + "] belongs.");
            }
            table = document.getOrCreateTable(section);
        }
        replace(table, List.of(asSpelled(table, name.get(name.size() - 1))), value);
        new AtomicFile(file).rewrite(document.toToml());
    }

    private static String asSpelled(TomlTable table, String name) {
        return table.keySet().stream()
                .filter(key -> Names.plain(key).equals(Names.plain(name)))
                .findFirst()
                .orElse(name);
    }

    private static void replace(MutableTomlTable table, List<String> key, @Nullable Object value) {
        // Comments would go with the list that they are in, or with the line that is removed.
        List<TomlComment> orphans = new ArrayList<>();
        if (value == null && table.contains(key)) {
            orphans.addAll(table.comments(key));
        }
        if (table.get(key) instanceof TomlArray list) {
            for (TomlElement element : list.elements()) {
                orphans.addAll(element instanceof TomlEntry entry ? entry.comments() : List.of((TomlComment) element));
            }
        }
        orphans.forEach(comment -> table.insertCommentBefore(key, comment.lines()));
        if (value == null) {
            table.remove(key);
        } else {
            table.set(key, value);
        }
    }
}
