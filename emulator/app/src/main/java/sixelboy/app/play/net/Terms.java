package sixelboy.app.play.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;

/** What must be the same on both sides for their consoles to run alike. It is sent as lines of text. */
final class Terms {
    static final int MAX_BYTES = 1024;

    private record Term(String name, String value, String cure) {}

    private final List<Term> terms;

    Terms(String build, Pairing pairing) {
        String roms = "Each player needs both ROMs, and names the other's with --link.";
        String models = "Give the same --model.";
        terms = List.of(
                new Term("Sixelboy's build", build, "Both need the same sixelboy.jar."),
                new Term("The host's ROM", nameOf(pairing.hosts()), roms),
                new Term("The joining player's ROM", nameOf(pairing.joiners()), roms),
                new Term("The host's model", modelOf(pairing.hosts(), pairing), models),
                new Term("The joining player's model", modelOf(pairing.joiners(), pairing), models),
                new Term("The head start", String.valueOf(pairing.headStart()), "Give the same --head-start."));
    }

    private static String nameOf(Rom rom) {
        return (Wording.harmless(rom.info().title()) + " (CRC " + Wording.hex(rom.crc(), 8) + ")").strip();
    }

    private static String modelOf(Rom rom, Pairing pairing) {
        return Models.name(
                Objects.requireNonNullElse(pairing.model(), rom.info().bestModel()));
    }

    /** The version and, since two builds of one version may differ, a checksum of the core's classes. */
    static String thisBuild() throws IOException {
        String version = GameBoy.class.getPackage().getImplementationVersion();
        if (version == null) {
            return "not packaged";
        }
        String source = GameBoy.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        try (var jar = new ZipFile(Path.of(URI.create(source)).toFile())) {
            long sum = jar.stream()
                    .filter(entry -> entry.getName().startsWith("sixelboy/core/"))
                    .mapToLong(ZipEntry::getCrc)
                    .sum();
            return version + " (" + Wording.hex((int) sum, 8) + ")";
        }
    }

    byte[] encode() {
        return terms.stream().map(Term::value).collect(Collectors.joining("\n")).getBytes(UTF_8);
    }

    /** Names the first term that the other side has otherwise. */
    void requireSame(byte[] encoded) throws UserError {
        List<String> theirs = new String(encoded, UTF_8).lines().toList();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            String other = i < theirs.size() ? theirs.get(i) : "";
            if (!term.value.equals(other)) {
                throw new UserError("%s differs: it is %s here, and %s for the other player. %s"
                        .formatted(
                                term.name,
                                Wording.quote(term.value),
                                Wording.harmless(Wording.quote(other)),
                                term.cure));
            }
        }
    }
}
