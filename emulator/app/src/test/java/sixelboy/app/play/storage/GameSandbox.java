package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** A game with a battery in a folder of its own. Tests write to the cartridge's first byte in the game's place. */
abstract class GameSandbox extends Sandbox {
    static final int RAM_BYTES = 8192;
    static final int MBC2 = 0x06;
    static final int MBC3_CLOCK = 0x10;

    private static final int CARTRIDGE_TYPE = 0x147;
    private static final long FRAME_NANOS = 16_742_706;

    Path romFile;
    Path sav;
    Instant time = Instant.now();

    /** One run of the game. */
    final class Run implements AutoCloseable {
        final GameBoy gameBoy;
        final BatterySave battery;
        final StateSlots states;

        Run() throws UserError {
            Rom rom = Rom.read(romFile);
            GameFiles game = GameFiles.of(rom, List.of());
            gameBoy = rom.start(Model.DMG, null);
            battery = BatterySave.open(gameBoy, game, folders, disk, () -> time);
            states = new StateSlots(gameBoy, rom.bytes(), game, folders, battery, disk);
            disk.drain();
        }

        int ram() {
            return gameBoy.peek(0, 0xA000);
        }

        /** The game saves, and enough time passes. */
        void save(int value) {
            gameBoy.poke(0, 0xA000, value);
            idle(70);
        }

        void idle(int frames) {
            for (int i = 0; i < frames; i++) {
                time = time.plusNanos(FRAME_NANOS);
                battery.afterFrame();
            }
            disk.drain();
        }

        @Override
        public void close() {
            battery.close();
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
