package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;

/** Where one game's files are. Finding that out reads the disk, and writes nothing. */
public final class GameFiles {
    private static final int FIRST_SLOT = 1;

    private final Folders folders;
    private final SaveNames names;
    private final KnownGames list;
    private final List<KnownGame> known;
    private final KnownGame game;
    private final Path save;
    private final List<Path> imports;

    /** The ROM has been given these patches already. */
    public GameFiles(Rom rom, List<Path> patches, Folders folders) throws UserError {
        this.folders = folders;
        names = new SaveNames(rom, patches, folders);
        list = new KnownGames(folders);
        known = list.read();
        String build = buildOf(rom);
        // The bundled game has no file, so it is listed as the folder that it saves in.
        Path place = BundledGame.is(rom) ? names.stem().resolveSibling("") : FileNames.inRealFolder(rom.file());
        String variant = URLEncoder.encode(names.variant(), UTF_8);
        var found = new KnownGame(FileNames.uri(place), variant, rom.info().title(), build, build, "", "", FIRST_SLOT);

        List<Path> candidates = names.candidates();
        KnownGame before = earlierLine(
                        found, candidates.stream().map(FileNames::uri).toList())
                .orElse(found);
        save = rom.info().battery() ? chooseSave(found, before, candidates) : candidates.get(0);
        imports = names.imports().stream()
                // A patched game starts from the save of the ROM that it was made of.
                .filter(file -> ownerOf(file, found, before)
                        .filter(owner -> patches.isEmpty() || !owner.rom().equals(found.rom()))
                        .isEmpty())
                .toList();
        String id = idOf(build, before);
        game = new KnownGame(
                found.rom(),
                variant,
                found.title(),
                build,
                id,
                before.history().isEmpty() ? newHistory(id) : before.history(),
                rom.info().battery() ? FileNames.uri(save) : "",
                before.slot());
    }

    private static String buildOf(Rom rom) {
        var name = new StringBuilder();
        for (char letter :
                (rom.info().title() + " " + Wording.hex(rom.crc(), 8)).strip().toCharArray()) {
            name.append(Character.isLetterOrDigit(letter) ? letter : '-');
        }
        return name.toString().toLowerCase(Locale.ROOT);
    }

    /** The line of this game, of a copy that uses the same save, or of the file that it was before it was moved. */
    private Optional<KnownGame> earlierLine(KnownGame found, List<String> saves) {
        Predicate<KnownGame> sameBuild = other -> other.build().equals(found.build());
        Predicate<KnownGame> sameSave = other -> saves.contains(other.save());
        Predicate<KnownGame> sameTitle = other -> other.title().equals(found.title());
        return first(found::isSameAs)
                .or(() -> first(sameBuild.and(sameSave)))
                .or(() -> first(sameBuild.or(sameTitle.and(sameSave)).and(KnownGame::isGone)));
    }

    private Optional<KnownGame> first(Predicate<KnownGame> wanted) {
        return known.stream().filter(wanted).findFirst();
    }

    private Path chooseSave(KnownGame found, KnownGame before, List<Path> candidates) {
        List<Path> free = candidates.stream()
                .filter(file -> ownerOf(file, found, before).isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        for (Path file : free) {
            if (FileNames.uri(file).equals(before.save())) {
                return file;
            }
        }
        // Nothing says which of two games an existing save is of. Each starts from it, and neither writes to it.
        if (Files.exists(candidates.get(0)) && names.namesake().isPresent()) {
            free.remove(candidates.get(0));
        }
        return free.isEmpty() ? candidates.get(candidates.size() - 1) : free.get(0);
    }

    /** Another game keeps its hold on a save while its ROM is there, or else while the save is as it left it. */
    private Optional<KnownGame> ownerOf(Path file, KnownGame found, KnownGame before) {
        String uri = FileNames.uri(file);
        return first(other -> other.save().equals(uri)
                && !other.history().equals(before.history())
                && ((!other.isInPlaceOf(found) && !other.isGone()) || History.holds(historyOf(other.history()), file)));
    }

    /** States and cheats stay with a game that is rebuilt, unless the new build has some of its own. */
    private String idOf(String build, KnownGame before) {
        boolean hasItsOwn = Files.exists(statesOf(build)) || Files.exists(cheatsOf(build));
        if (before.history().isEmpty()) {
            return hasItsOwn
                    ? build
                    : first(other -> other.build().equals(build))
                            .map(KnownGame::id)
                            .orElse(build);
        }
        return hasItsOwn && !before.build().equals(build) ? build : before.id();
    }

    private String newHistory(String id) {
        Set<String> taken = known.stream().map(KnownGame::history).collect(Collectors.toSet());
        int number = FileNames.uri(save).hashCode();
        while (taken.contains(id + "-" + Integer.toHexString(number))) {
            number++;
        }
        return id + "-" + Integer.toHexString(number);
    }

    /** Enters the game in the list, and the first time says so if its save does not have the usual name. */
    public void register(Disk disk) {
        Path usual = names.candidates().get(0);
        if (!save.equals(usual)
                && first(other -> other.isSameAs(game) && other.save().equals(game.save()))
                        .isEmpty()) {
            disk.notices()
                    .warn("Another game also goes by the name of %s, so this one saves to %s"
                            .formatted(usual.getFileName(), save.getFileName()));
        }
        if (!known.contains(game)) {
            rememberSlot(game.slot(), disk);
        }
    }

    public void rememberSlot(int slot, Disk disk) {
        disk.submit("Cannot update the list of games", () -> list.store(game.withSlot(slot)));
    }

    /** The state slot that was chosen last. */
    public int slot() {
        return game.slot();
    }

    /** What to call the files that are made of this game, such as screenshots. */
    public String name() {
        return String.valueOf(names.stem().getFileName());
    }

    public Path save() {
        return save;
    }

    /** Saves to start from while there is none of its own. */
    List<Path> imports() {
        return imports;
    }

    Path slotFile(int slot) {
        return statesOf(game.id()).resolve("slot-" + slot + ".state");
    }

    Path sameBoySlotFile(int slot) {
        return FileNames.append(names.stem(), ".s" + slot);
    }

    /** Where release 0.1.0 kept the place at which the player left. */
    Path resumeFile() {
        return statesOf(game.id()).resolve("resume.state");
    }

    public Path cheats() {
        return cheatsOf(game.id());
    }

    Path history() {
        return historyOf(game.history());
    }

    Folders folders() {
        return folders;
    }

    private Path statesOf(String id) {
        return folders.get(Folders.Kind.STATES, folders.data().resolve("states"))
                .resolve(id);
    }

    private Path cheatsOf(String id) {
        return folders.data().resolve("cheats").resolve(id + ".txt");
    }

    private Path historyOf(String name) {
        return folders.data().resolve("history").resolve(name);
    }
}
