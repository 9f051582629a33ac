package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
    private final GameSource source;
    private final KnownGames list;
    private final List<KnownGame> known;
    private final KnownGame game;
    private final Path save;
    private final Optional<Path> formerSave;
    private final List<Path> imports;

    /** The ROM has been given these patches already. */
    public GameFiles(Rom rom, List<Path> patches, Folders folders) throws UserError {
        this(rom, patches, GameSource.of(rom, patches), folders, false);
    }

    /** The same, with the notes of this source, and never the files that another console has in use. */
    public static GameFiles beside(
            @Nullable GameFiles inUse, Rom rom, List<Path> patches, GameSource source, Folders folders)
            throws UserError {
        var usual = new GameFiles(rom, patches, source, folders, false);
        boolean taken = inUse != null
                && (usual.save.equals(inUse.save) || usual.history().equals(inUse.history()));
        return taken ? new GameFiles(rom, patches, source, folders, true) : usual;
    }

    private GameFiles(Rom rom, List<Path> patches, GameSource source, Folders folders, boolean secondCopy)
            throws UserError {
        this.source = source;
        this.folders = folders;
        names = new SaveNames(rom, patches, folders, secondCopy);
        list = new KnownGames(folders);
        List<KnownGame> lines = list.read();
        known = lines.stream().filter(KnownGame::hasFiles).toList();
        String build = buildOf(rom);
        // The bundled game has no file, so it is listed as the folder that it saves in.
        Path place = BundledGame.is(rom) ? names.stem().resolveSibling("") : FileNames.inRealFolder(rom.file());
        String variant = URLEncoder.encode(names.variant(), UTF_8);
        var found = new KnownGame(
                FileNames.uri(place), variant, rom.info().title(), build, build, "", "", FIRST_SLOT, source.text(), "");

        List<Path> candidates = names.candidates();
        KnownGame before = earlierLine(found, candidates).orElse(found);
        save = rom.info().battery() ? chooseSave(found, before, candidates) : candidates.get(0);
        formerSave = before.saveFile().filter(file -> !file.equals(save));
        String original = buildOf(rom.unpatched());
        imports = names.imports().stream()
                // A patched game starts from the save of the ROM that it was made of.
                .filter(file -> ownerOf(file, found, before)
                        .filter(owner -> patches.isEmpty()
                                || !(owner.rom().equals(found.rom())
                                        || owner.build().equals(original)))
                        .isEmpty())
                .toList();
        String id = idOf(found, before, candidates);
        game = new KnownGame(
                found.rom(),
                variant,
                found.title(),
                build,
                id,
                before.history().isEmpty() ? newHistory(id) : before.history(),
                rom.info().battery() ? FileNames.uri(save) : "",
                before.slot(),
                found.source(),
                KnownGames.notesOn(found.source(), lines).orElse(before.notes()));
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
    private Optional<KnownGame> earlierLine(KnownGame found, List<Path> saves) {
        return first(found::isSameAs)
                .or(() -> first(other -> other.build().equals(found.build())
                        && other.saveFile().filter(saves::contains).isPresent()))
                .or(() -> first(other -> mayHaveMoved(other, found, saves) && leftNoSaveBehind(other, saves)));
    }

    /** A ROM that has also been rebuilt is known by two of these: a title, its file's name, and its save. */
    private boolean mayHaveMoved(KnownGame other, KnownGame found, List<Path> saves) {
        if (other.isSecondCopy() != found.isSecondCopy()) {
            return false;
        } else if (other.build().equals(found.build())) {
            return other.isGone();
        } else if (!other.title().equals(found.title()) || !other.isGone()) {
            return false;
        }
        Stream<Boolean> signs =
                Stream.of(!found.title().isBlank(), found.hasFileNameOf(other), hasItsSave(other, saves));
        return signs.filter(sign -> sign).count() >= 2;
    }

    private boolean hasItsSave(KnownGame other, List<Path> saves) {
        return other.saveFile().filter(saves::contains).isPresent()
                || saves.stream().anyMatch(file -> History.holds(historyOf(other.history()), file));
    }

    /** Otherwise this is a copy with a save of its own, and the other may only be on a drive that is unplugged. */
    private boolean leftNoSaveBehind(KnownGame other, List<Path> saves) {
        if (hasItsSave(other, saves) || !History.holdsAnySave(historyOf(other.history()))) {
            return true;
        }
        return saves.stream().noneMatch(Files::exists)
                && other.saveFile()
                        .filter(file -> Files.exists(SaveFile.spareOf(file, folders)))
                        .isPresent();
    }

    private Optional<KnownGame> first(Predicate<KnownGame> wanted) {
        return known.stream().filter(wanted).findFirst();
    }

    private Path chooseSave(KnownGame found, KnownGame before, List<Path> candidates) {
        List<Path> free = candidates.stream()
                .filter(file -> ownerOf(file, found, before).isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        for (Path file : free) {
            if (before.saveFile().equals(Optional.of(file)) || (before.savedUnderNameOf(file) && Files.exists(file))) {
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
        return first(other -> {
            boolean here = other.saveFile().equals(Optional.of(file));
            if (other.history().equals(before.history()) || !other.savedUnderNameOf(file)) {
                return false;
            } else if (!other.isInPlaceOf(found) && !other.isGone()) {
                return here;
            }
            // Its save may have been moved here with the folder.
            return (here || other.isGone()) && History.holds(historyOf(other.history()), file);
        });
    }

    /** States and cheats stay with a game that is rebuilt, unless the new build has some of its own. */
    private String idOf(KnownGame found, KnownGame before, List<Path> saves) {
        String build = found.build();
        boolean hasItsOwn = Files.exists(statesOf(build)) || Files.exists(cheatsOf(build));
        if (before.history().isEmpty()) {
            return hasItsOwn
                    ? build
                    : first(other -> other.build().equals(build) || mayHaveMoved(other, found, saves))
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
        disk.submit(KnownGames.NOT_UPDATED, () -> list.store(game.withSlot(slot)));
    }

    /** Adds to the time that the game has been played, up to now. Two copies of it on a cable count once. */
    public void notePlay(long seconds, Instant now, Disk disk) {
        disk.submit(KnownGames.NOT_UPDATED, () -> {
            try {
                list.note(source, notes -> notes.played(game.isSecondCopy() ? 0 : seconds, now.getEpochSecond()));
            } catch (IOException e) {
                // This comes every minute, and the history has told of a folder that cannot be written.
            }
        });
    }

    public GameSource source() {
        return source;
    }

    /** As they were when the game was opened. */
    public GameNotes notes() {
        return GameNotes.parse(game.notes());
    }

    /** Whether there is a battery save, a state or a place to carry on from. */
    public boolean holdProgress() {
        return Files.exists(save)
                || !imports.isEmpty()
                || placeFile().isPresent()
                || IntStream.range(0, StateSlots.COUNT)
                        .anyMatch(slot -> Files.exists(slotFile(slot)) || Files.exists(sameBoySlotFile(slot)));
    }

    /** The state in which the game was last left. */
    public Optional<SavedState> lastLeft() throws IOException {
        Optional<Path> file = placeFile();
        return file.isEmpty() ? Optional.empty() : Optional.ofNullable(SavedState.read(file.get()));
    }

    private Optional<Path> placeFile() {
        return History.lastLeftIn(history()).or(() -> Optional.of(resumeFile()).filter(Files::exists));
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

    /** Where the save was before the game was moved. */
    Optional<Path> formerSave() {
        return formerSave;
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
