package sixelboy.bench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;

/** A ROM file or a zip, from opening to running. */
final class CartridgeTarget implements Target {
    @Override
    public List<byte[]> seeds() throws IOException {
        var rom = new byte[0x180];
        rom[0x147] = 0x1B;
        rom[0x149] = 3;
        var zip = new ByteArrayOutputStream();
        try (var entries = new ZipOutputStream(zip)) {
            entries.putNextEntry(entry("readme.txt"));
            entries.putNextEntry(entry("game.gb"));
            entries.write(rom);
        }
        return List.of(rom, zip.toByteArray());
    }

    private static ZipEntry entry(String name) {
        var entry = new ZipEntry(name);
        entry.setTime(0);
        return entry;
    }

    @Override
    public void accept(byte[] input) throws IOException, UserError {
        Path file = Files.write(Files.createTempFile("fuzz", ".gb"), input);
        try {
            Rom rom = Rom.read(file);
            assertThat(rom.title()).doesNotContainPattern("\\p{Cc}");
            Machines.exercise(rom.start(rom.info().bestModel(), null), 1);
        } finally {
            Files.delete(file);
        }
    }
}
