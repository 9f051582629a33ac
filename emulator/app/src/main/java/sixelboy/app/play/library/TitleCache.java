package sixelboy.app.play.library;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/**
 * Title screens that have been found, as gzipped states, so that each is shown in the colours of the day. It is only a
 * cache: what cannot be read or written is found again.
 */
final class TitleCache {
    static final long MOST_BYTES = 32 << 20;

    private static final int WRITES_BETWEEN_SWEEPS = 50;

    private final Path folder;
    private final long mostBytes;
    private int writes;

    TitleCache(Folders folders, long mostBytes) {
        folder = folders.cache().resolve("titles");
        this.mostBytes = mostBytes;
    }

    private Path fileOf(Rom rom, Model model) {
        return folder.resolve(Wording.hex(rom.crc(), 8) + "-" + Models.name(model) + ".state.gz");
    }

    Optional<Frame> read(Rom rom, Model model) {
        Path file = fileOf(rom, model);
        try (InputStream packed = Files.newInputStream(file);
                var in = new GZIPInputStream(packed)) {
            var state = new SavedState(in.readNBytes(UserFiles.MAX_STATE_BYTES), Instant.EPOCH);
            Optional<Frame> frame = state.onSpareConsole(rom).map(GameBoy::frame);
            boolean unused = file.toFile().setLastModified(System.currentTimeMillis());
            return frame;
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void write(Rom rom, GameBoy console) {
        try {
            try (OutputStream file = UserFiles.create(fileOf(rom, console.model()));
                    var out = new GZIPOutputStream(file)) {
                out.write(console.saveState(0));
            }
            if (writes++ % WRITES_BETWEEN_SWEEPS == 0) {
                sweep();
            }
        } catch (IOException e) {
            // The disk is full or read-only.
        }
    }

    /** Deletes those that were seen longest ago, until the rest fit. */
    private void sweep() throws IOException {
        record Cached(File file, long seen, long bytes) {}
        List<Cached> latestFirst = Stream.of(
                        Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(file -> new Cached(file, file.lastModified(), file.length()))
                .sorted(Comparator.comparingLong(Cached::seen).reversed())
                .toList();
        long bytes = 0;
        for (Cached cached : latestFirst) {
            bytes += cached.bytes;
            if (bytes > mostBytes) {
                UserFiles.delete(cached.file.toPath());
            }
        }
    }
}
