package sixelboy.app.play.settings;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sixelboy.app.play.storage.GameNotes;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.CartridgeInfo;

/**
 * A patch with a ROM's name, in its folder.
 *
 * @param misfit why it cannot be applied; empty if it can
 */
public record PatchBeside(Path file, String misfit) {
    /** Those that check the ROM come first. */
    private static final List<String> ENDINGS = List.of("bps", "ups", "ips");

    /** The first that fits the ROM of a source, or else the first of all. */
    public static Optional<PatchBeside> of(Rom unpatched, GameSource source, Access access) {
        if (source.isBundled() || !source.patches().isEmpty()) {
            return Optional.empty();
        }
        PatchBeside first = null;
        for (Path file : candidates(unpatched, source)) {
            if (Files.isRegularFile(file) && access.reaches(file)) {
                var patch = new PatchBeside(file, misfit(unpatched, file));
                if (patch.fits()) {
                    return Optional.of(patch);
                }
                first = first == null ? patch : first;
            }
        }
        return Optional.ofNullable(first);
    }

    /** The patches of a source, with the one beside it only if that has been agreed to. */
    public static List<Path> settled(Rom unpatched, GameSource source, GameNotes notes, Access access) {
        return of(unpatched, source, access)
                .filter(patch -> patch.fits() && notes.takesPatchBeside().orElse(false))
                .map(patch -> List.of(patch.file))
                .orElse(source.patches());
    }

    private static List<Path> candidates(Rom rom, GameSource source) {
        try {
            Path named =
                    source.entry().isEmpty() ? source.file() : source.file().resolveSibling(rom.name() + ".gb");
            return ENDINGS.stream()
                    .map(ending -> UserFiles.beside(named, ending))
                    .toList();
        } catch (InvalidPathException e) {
            return List.of(); // No file can have the name of that entry.
        }
    }

    /** An IPS patch has no checksum. One for another ROM often breaks the header, and no console would start that. */
    private static String misfit(Rom rom, Path file) {
        try {
            CartridgeInfo patched = rom.patched(List.of(file)).info();
            boolean broken = (rom.info().headerChecksumValid() && !patched.headerChecksumValid())
                    || (rom.info().logoValid() && !patched.logoValid())
                    || !patched.supported();
            return broken ? file.getFileName() + " would break this ROM's header." : "";
        } catch (UserError e) {
            return String.valueOf(e.getMessage()).replace(file.toString(), String.valueOf(file.getFileName()));
        }
    }

    public boolean fits() {
        return misfit.isEmpty();
    }

    public String name() {
        return String.valueOf(file.getFileName());
    }
}
