package sixelboy.app.play.storage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Rom;

/**
 * What a game's files are found by.
 *
 * @param folder where its ROM lies, or null for the bundled game
 * @param names what its battery save is called, without the ending; then other names to read one from if there is none
 * @param id depends on the ROM's contents alone, so that states and cheats follow a ROM that is moved or renamed
 */
public record GameFiles(@Nullable Path folder, List<String> names, String id) {

    /** A game from a file. With patches it is another game, which must not write over the original's save. */
    public static GameFiles of(Rom rom, List<Path> patches) throws UserError {
        List<String> names = new ArrayList<>(List.of(stem(rom.file())));
        if (!rom.name().equals(names.get(0))) {
            // A zip is named after its game unless it holds several. Its entries may be called anything.
            String entry = rom.name().replaceAll("[\\p{Cntrl}<>:\"|?*]", "_");
            if (Rom.choices(rom.file()).size() > 1) {
                names.set(0, entry);
            } else {
                names.add(entry);
            }
        }
        for (Path patch : patches) {
            names.add(0, names.get(0) + "+" + stem(patch));
        }
        return new GameFiles(rom.file().toAbsolutePath().getParent(), List.copyOf(names), id(rom));
    }

    public static GameFiles bundled(Rom rom) {
        return new GameFiles(null, List.of(rom.name()), id(rom));
    }

    private static String stem(Path file) {
        return UserFiles.withoutExtension(String.valueOf(file.getFileName()));
    }

    private static String id(Rom rom) {
        var id = new StringBuilder();
        for (char letter :
                (rom.info().title() + " " + Wording.hex(rom.crc(), 8)).strip().toCharArray()) {
            id.append(Character.isLetterOrDigit(letter) ? letter : '-');
        }
        return id.toString().toLowerCase(Locale.ROOT);
    }

    public String name() {
        return names.get(0);
    }
}
