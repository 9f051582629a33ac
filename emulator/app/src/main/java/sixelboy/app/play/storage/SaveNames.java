package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;

/** The names that a game's battery save can have. */
final class SaveNames {
    /** Ends the name of the same game in a second console, which is another cartridge and starts with no save. */
    static final String SECOND_COPY = "-player2";

    /** Ours, then those of other emulators and of flash cartridges. */
    private static final List<String> ENDINGS = List.of(".sav", ".SAV", ".srm", ".SRM");

    private static final List<String> ROM_ENDINGS = List.of(
            ".gb", ".gbc", ".cgb", ".sgb", ".dmg", ".gbx", ".gb.gz", ".gbc.gz", ".bin", ".rom", ".zip", ".GB", ".GBC",
            ".ZIP");

    private final Rom rom;
    private final Path folder;

    /** Beside the ROM and without an ending: the save's name, then others to read one from if there is none. */
    private final List<Path> stems = new ArrayList<>();

    /** What tells this game from the others of its file: its entry in a zip of several, and its patches. */
    private String variant = "";

    /** With patches it is another game, which must not write over the original's save. */
    SaveNames(Rom rom, List<Path> patches, Folders folders, boolean secondCopy) throws UserError {
        this.rom = rom;
        boolean beside = folders.besideRoms() && !BundledGame.is(rom);
        Path file = FileNames.inRealFolder(
                beside
                        ? rom.file()
                        : folders.data().resolve("saves").resolve(rom.file().getFileName()));
        folder = folders.get(Folders.Kind.SAVES, file.resolveSibling(""));
        stems.add(FileNames.withoutExtension(file));
        if (!rom.entry().isEmpty()) {
            // A zip is named after its game unless it holds several. Its entries may be called anything.
            boolean several = Rom.choices(rom.file()).size() > 1;
            Path entry = file.resolveSibling(rom.name().replaceAll("[\\p{Cntrl}<>:\"|?*]|^[.]*$", "_"));
            if (several) {
                stems.clear();
                variant = rom.entry();
            }
            stems.add(entry);
        }
        for (Path patch : patches) {
            String name = "+" + UserFiles.withoutExtension(String.valueOf(patch.getFileName()));
            stems.add(0, FileNames.append(stems.get(0), name));
            variant += name;
        }
        if (secondCopy) {
            Path stem = FileNames.append(stem(), SECOND_COPY);
            stems.clear();
            stems.add(stem);
            variant += SECOND_COPY;
        }
    }

    /** Beside the ROM, and without an ending. */
    Path stem() {
        return stems.get(0);
    }

    String variant() {
        return variant;
    }

    /** The usual name, then those for when another game has it. */
    List<Path> candidates() {
        Path stem = folder.resolve(stem().getFileName());
        String game = FileNames.uri(rom.file().toAbsolutePath())
                + variant
                + rom.info().title();
        return Stream.of(
                        usual(stem),
                        FileNames.append(
                                stem, "." + UserFiles.extension(rom.file().toString()) + ".sav"),
                        FileNames.append(stem, "-" + Integer.toHexString(game.hashCode()) + ".sav"))
                .map(FileNames::inRealFolder)
                .toList();
    }

    private static Path usual(Path stem) {
        Path lower = FileNames.append(stem, ".sav");
        Path upper = FileNames.append(stem, ".SAV");
        // Release 0.1.0 saved under the name as text, in which bytes that are not UTF-8 have been replaced.
        Path asText = Path.of(lower.toString());
        if (FileNames.modified(asText) > FileNames.modified(lower)) {
            return asText;
        }
        return Files.exists(upper) && !Files.exists(lower) ? upper : lower;
    }

    /** The files to start from while the game has no save of its own, the likeliest first. */
    List<Path> imports() {
        List<Path> imports = new ArrayList<>();
        for (Path stem : stems) {
            List<String> endings = new ArrayList<>(ENDINGS);
            for (String ending : List.of(".gb", ".gbc")) {
                if (!isAnotherGame(FileNames.append(stem, ending))) {
                    endings.add(ending + ".sav");
                }
            }
            for (String ending : endings) {
                imports.add(FileNames.append(folder.resolve(stem.getFileName()), ending));
                imports.add(FileNames.append(stem, ending));
            }
        }
        return imports.stream()
                .filter(Files::exists)
                .map(FileNames::inRealFolder)
                .distinct()
                .toList();
    }

    /** A ROM beside this one that would save under the same name. */
    Optional<Path> namesake() {
        return ROM_ENDINGS.stream()
                .map(ending -> FileNames.append(stem(), ending))
                .filter(this::isAnotherGame)
                .findFirst();
    }

    private boolean isAnotherGame(Path file) {
        try {
            if (!Files.isRegularFile(file) || Files.isSameFile(file, rom.file())) {
                return false;
            }
            Rom other = Rom.read(file);
            return other.info().battery() && other.crc() != rom.unpatched().crc();
        } catch (IOException | UserError e) {
            return false;
        }
    }
}
