package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** A game with a battery in a folder of its own. Tests write to the cartridge's first byte in the game's place. */
abstract class SaveSandbox extends Sandbox {
    static final int RAM_BYTES = 8192;
    static final int MBC2 = 0x06;
    static final int MBC3_CLOCK = 0x10;

    private static final int CARTRIDGE_TYPE = 0x147;

    Path romFile;
    Path sav;
    Instant time = Instant.now();

    /** One run of the game. */
    final class Run implements AutoCloseable {
        final GameBoy gameBoy;
        final BatterySave battery;

        Run() throws UserError {
            this(Rom.read(romFile), List.of());
        }

        Run(Rom rom, List<Path> patches) throws UserError {
            Emulation emulation = Setup.of(rom.file(), Model.DMG, null).start(rom, null, null);
            gameBoy = emulation.gameBoy();
            var files = new GameFiles(rom, patches, folders);
            battery = new BatterySave(emulation, files, disk, () -> time);
            files.register(disk);
            battery.connect();
            disk.drain();
        }

        int ram() {
            return gameBoy.peek(0, 0xA000);
        }

        /** The game saves, and that is written. */
        void save(int value) {
            gameBoy.poke(0, 0xA000, value);
            battery.takeChanges();
            battery.write();
            disk.drain();
        }

        @Override
        public void close() {
            battery.renewStamp();
            battery.close();
            disk.drain();
        }
    }

    @BeforeEach
    void copyGame() throws IOException {
        romFile = Files.createDirectory(home.resolve("roms")).resolve("My Game.gb");
        sav = romFile.resolveSibling("My Game.sav");
        Files.copy(Project.file("roms/probes/saver.gb"), romFile);
    }

    void useCartridge(int type) throws IOException {
        byte[] rom = Files.readAllBytes(romFile);
        rom[CARTRIDGE_TYPE] = (byte) type;
        Files.write(romFile, rom);
    }

    static byte[] filled(int length, int value) {
        var bytes = new byte[length];
        Arrays.fill(bytes, (byte) value);
        return bytes;
    }

    static int firstByte(Path file) throws IOException {
        return Files.readAllBytes(file)[0] & 0xFF;
    }
}
