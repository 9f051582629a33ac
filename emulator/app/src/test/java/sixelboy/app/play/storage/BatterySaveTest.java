package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;

class BatterySaveTest extends SaveSandbox {
    private static final int HOURS = 8;
    private static final int STAMP = 40;

    @Test
    void aSaveIsWrittenSoonAndLoadedNextTime() throws Exception {
        try (var run = new Run()) {
            run.battery.write();
            assertThat(sav).doesNotExist();
            run.save(7);
            assertThat(sav).hasSize(RAM_BYTES);
            run.gameBoy.poke(0, 0xA000, 8);
        }
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(8);
        }
        assertThat(warnings).isEmpty();
        assertThat(romFile.getParent().toFile().list()).containsOnly("My Game.gb", "My Game.sav");
    }

    @Test
    void aCartridgeWithNoBatteryLeavesNoFile() throws Exception {
        useCartridge(0x1A);
        try (var run = new Run()) {
            run.save(1);
        }
        assertThat(filesEnding(".sav")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkStaysOne(boolean targetExists) throws Exception {
        Path target = Files.createDirectory(home.resolve("synced")).resolve("real.sav");
        Files.createSymbolicLink(sav, Path.of("../synced/real.sav"));
        if (targetExists) {
            Files.write(target, filled(RAM_BYTES, 1));
        }
        try (var run = new Run()) {
            run.save(2);
        }
        assertThat(sav).isSymbolicLink();
        assertThat(firstByte(target)).isEqualTo(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAreKept() throws Exception {
        var mine = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(Files.write(sav, filled(RAM_BYTES, 1)), mine);
        try (var run = new Run()) {
            run.save(2);
        }
        assertThat(Files.getPosixFilePermissions(sav)).isEqualTo(mine);
    }

    @Test
    void theDraftOfAKilledProcessIsClearedAway() throws Exception {
        Path draft = Files.createFile(sav.resolveSibling(".sixelboy-999999999-1.tmp"));
        try (var run = new Run()) {
            run.save(2);
        }
        assertThat(draft).doesNotExist();
    }

    /** Root may write anywhere, so a file in the folder's place stands in for a read-only one. */
    private Path blockSavesFolder() throws Exception {
        Path blocked = Files.createFile(home.resolve("saves"));
        folders = folders.with(Folders.Kind.SAVES, blocked);
        return blocked;
    }

    @Test
    void aSaveThatCannotBeWrittenGoesToTheDataFolderAndComesBack() throws Exception {
        Path blocked = blockSavesFolder();
        try (var run = new Run()) {
            run.save(3);
            run.save(4);
            assertThat(warnings)
                    .singleElement()
                    .asString()
                    .contains(folders.data().toString());
        }
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(4);
            Files.delete(blocked);
            run.save(5);
        }
        assertThat(filesEnding(".sav")).containsExactly(blocked.resolve("My Game.sav"));
        assertThat(firstByte(blocked.resolve("My Game.sav"))).isEqualTo(5);
    }

    @Test
    void aNewerSaveInTheUsualPlaceWinsAndTheSpareIsBackedUp() throws Exception {
        Path blocked = blockSavesFolder();
        try (var run = new Run()) {
            run.save(3);
        }
        Files.delete(blocked);
        Path usual = Files.write(Files.createDirectory(blocked).resolve("My Game.sav"), filled(RAM_BYTES, 9));
        Files.setLastModifiedTime(usual, FileTime.from(Instant.now().plusSeconds(10)));
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(9);
            run.save(10);
        }
        assertThat(firstByte(filesEnding(".original.bak").get(0))).isEqualTo(3);
    }

    @Test
    void twoCopiesKeepBothSavesAndSaySo() throws Exception {
        Files.write(sav, filled(RAM_BYTES, 1));
        try (var first = new Run();
                var second = new Run()) {
            assertThat(warnings).singleElement().asString().contains("already running");
            second.save(2);
            first.save(3);
            second.save(4);
            first.save(5);
        }
        Path other = sav.resolveSibling("My Game (2).sav");
        assertThat(firstByte(sav)).isEqualTo(4);
        assertThat(firstByte(other)).isEqualTo(5);
        assertThat(warnings).hasSize(2).last().asString().contains(other.toString());
    }

    @Test
    void anIdleCopyWithAClockLeavesTheOthersSaveAlone() throws Exception {
        useCartridge(MBC3_CLOCK);
        try (var idle = new Run()) {
            try (var busy = new Run()) {
                busy.save(2);
            }
            idle.battery.write();
        }
        assertThat(filesEnding(".sav")).containsExactly(sav);
        assertThat(firstByte(sav)).isEqualTo(2);
    }

    @Test
    void anIdleCopyThatEndsDoesNotTurnTheOtherAside() throws Exception {
        useCartridge(MBC3_CLOCK);
        for (int value = 1; value <= 2; value++) {
            try (var busy = new Run()) {
                try (var idle = new Run()) {
                    idle.battery.write();
                }
                busy.save(value);
            }
            assertThat(firstByte(sav)).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"My Game.srm", "My Game.gb.sav"})
    void anotherEmulatorsFileIsReadAndLeftAsItIs(String name) throws Exception {
        Path theirs = Files.write(sav.resolveSibling(name), filled(RAM_BYTES, 6));
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(6);
            run.save(7);
        }
        assertThat(firstByte(theirs)).isEqualTo(6);
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0x10, 8192, false", "0x10, 8236, false", "0x10, 8240, false", "0x10, 8233, true",
        "0x06, 256, false", "0x06, 512, false", "0x06, 8192, false", "0x06, 300, true",
        "0x1B, 100, true", "0x1B, 32768, true", "0x1B, 3000000, true"
    })
    void anySizeLoadsAndAnyButOursIsKeptForGood(int type, int size, boolean unexpected) throws Exception {
        useCartridge(type);
        byte[] original = new byte[size];
        original[0] = (byte) 0xF5;
        Files.write(sav, original);
        try (var run = new Run()) {
            assertThat(run.ram()).isEqualTo(0xF5);
            run.save(0xF6);
        }
        assertThat(firstByte(sav) & 0xF).isEqualTo(6);
        assertThat(filesEnding(".original.bak"))
                .hasSize(Files.size(sav) == size ? 0 : 1)
                .allSatisfy(backup -> assertThat(backup).hasBinaryContent(original));
        assertThat(warnings.toString().contains("unusual size")).isEqualTo(unexpected);
    }

    @ParameterizedTest
    @CsvSource({"44, -7200, 5", "48, -7200, 5", "48, 7200, 3"})
    void theClockGoesOnByRealTimeButNeverBack(int footer, int stampFromNow, int hours) throws Exception {
        useCartridge(MBC3_CLOCK);
        ByteBuffer save = ByteBuffer.allocate(RAM_BYTES + footer).order(ByteOrder.LITTLE_ENDIAN);
        save.putInt(RAM_BYTES + HOURS, 3).putInt(RAM_BYTES + STAMP, (int) (time.getEpochSecond() + stampFromNow));
        Files.write(sav, save.array());
        new Run().close();
        assertThat(sav).hasSize(RAM_BYTES + 48);
        assertThat(Files.readAllBytes(sav)[RAM_BYTES + HOURS]).isEqualTo((byte) hours);
    }

    @Test
    void theClockMakesUpForAPauseNextTime() throws Exception {
        useCartridge(MBC3_CLOCK);
        try (var run = new Run()) {
            time = time.plusSeconds(8 * 3600 + 60);
            run.save(1);
        }
        try (var run = new Run()) {
            assertThat(run.gameBoy.saveBattery(0)[RAM_BYTES + HOURS]).isEqualTo((byte) 8);
        }
    }

    @Test
    void theLongestNameStillLeavesRoomForBackups() throws Exception {
        romFile = Files.move(romFile, romFile.resolveSibling("n".repeat(251) + ".gb"));
        sav = Files.write(romFile.resolveSibling("n".repeat(251) + ".sav"), filled(100, 1));
        try (var run = new Run()) {
            run.save(2);
        }
        assertThat(firstByte(sav)).isEqualTo(2);
        assertThat(filesEnding(".original.bak")).hasSize(1);
    }

    @Test
    void aSaveThatCannotBeReadStopsTheStart() throws Exception {
        Files.createDirectory(sav);
        assertThatThrownBy(Run::new).isInstanceOf(UserError.class).hasMessageContaining(sav.toString());
    }

    private void saveOnce(Rom rom, Path... patches) throws UserError {
        try (var run = new Run(rom, List.of(patches))) {
            run.save(run.ram() + 1 & 0xFF);
        }
    }

    @Test
    void theBundledGameSavesInTheDataFolder() throws Exception {
        saveOnce(BundledGame.read());
        assertThat(filesEnding(".sav")).containsExactly(folders.data().resolve("saves/afterglow.sav"));
    }

    @ParameterizedTest
    @CsvSource({"inner.gb, pack.sav", "a/inner?.gb other.gb, inner_.sav"})
    void aZipGivesItsNameToTheSaveUnlessItHoldsSeveralGames(String entries, String name) throws Exception {
        Path zip = home.resolve("pack.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String entry : entries.split(" ", -1)) {
                out.putNextEntry(new ZipEntry(entry));
                Files.copy(romFile, out);
            }
        }
        Rom rom = Rom.read(zip, Rom.choices(zip).get(0));
        saveOnce(rom);
        assertThat(filesEnding(".sav")).containsExactly(home.resolve(name));
    }

    @Test
    void aPatchedGameStartsFromTheOriginalsSaveAndKeepsItsOwn() throws Exception {
        Files.write(sav, filled(RAM_BYTES, 1));
        Path patch = Files.writeString(home.resolve("hard.ips"), "PATCH\0\177\0\0\1xEOF");
        Rom rom = Rom.read(romFile);
        new Run().close();
        saveOnce(rom.patched(List.of(patch)), patch);
        assertThat(firstByte(sav)).isEqualTo(1);
        assertThat(firstByte(sav.resolveSibling("My Game+hard.sav"))).isEqualTo(2);
    }
}
