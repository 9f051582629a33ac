package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class StateSlotsTest extends GameSandbox {
    private static byte[] snapshot(GameBoy gameBoy) {
        var bytes = new byte[gameBoy.snapshotSize()];
        gameBoy.snapshot(bytes);
        return bytes;
    }

    private List<Integer> backedUp(String ending) throws Exception {
        List<Integer> values = new ArrayList<>();
        for (Path file : filesEnding(ending)) {
            values.add(firstByte(file));
        }
        return values;
    }

    @Test
    void aSlotKeepsItsMomentTimeAndPictureAlsoWhenTheRomMoves() throws Exception {
        Files.copy(Project.file("roms/afterglow.gb"), romFile, StandardCopyOption.REPLACE_EXISTING);
        var picture = new Frame();
        byte[] moment;
        Instant before = Instant.now().minusSeconds(3);
        try (var run = new Run()) {
            run.gameBoy.runFrames(120);
            picture.copyFrom(run.gameBoy.frame());
            moment = snapshot(run.gameBoy);
            run.states.save(9);
        }
        romFile = Files.move(romFile, home.resolve("renamed.gb"));
        try (var run = new Run()) {
            assertThat(run.states.get(0)).isNull();
            assertThat(run.states.get(9).time()).isBetween(before, Instant.now().plusSeconds(3));
            assertThat(run.states.get(9).preview().sameAs(picture)).isTrue();
            assertThat(run.states.load(0)).isFalse();
            assertThat(run.states.load(9)).isTrue();
            assertThat(snapshot(run.gameBoy)).isEqualTo(moment);
        }
        assertThat(infos).containsExactly("State 9 saved", "State 0 is empty", "State 9 loaded");
    }

    @Test
    void undoTakesBackTheLastLoadOrOverwrite() throws Exception {
        try (var run = new Run()) {
            assertThat(run.states.undo()).isFalse();
            run.save(1);
            run.states.save(1);
            run.save(2);
            run.states.load(1);
            assertThat(run.states.undo()).isTrue();
            assertThat(run.ram()).isEqualTo(2);
            run.states.save(1);
            run.states.save(5); // An empty slot, so the overwrite before is still the last.
            assertThat(run.states.undo()).isFalse();
        }
        try (var run = new Run()) {
            run.states.load(1);
            assertThat(run.ram()).isEqualTo(1);
        }
    }

    @Test
    void aRefusedStateLeavesTheGameUntouched() throws Exception {
        byte[] good = new GameBoy(Files.readAllBytes(romFile), Model.DMG).saveState(0);
        byte[] otherGame = new GameBoy(Files.readAllBytes(Project.file("roms/probes/tone.gb")), Model.DMG).saveState(0);
        List<byte[]> bad = List.of(new byte[0], Arrays.copyOf(good, good.length / 2), otherGame, new byte[5 << 20]);
        for (int slot = 0; slot < bad.size(); slot++) {
            Files.write(romFile.resolveSibling("My Game.s" + slot), bad.get(slot));
        }
        try (var run = new Run()) {
            run.gameBoy.runFrames(10);
            byte[] before = snapshot(run.gameBoy);
            for (int slot = 0; slot < bad.size(); slot++) {
                assertThat(run.states.get(slot).preview()).isNull();
                assertThat(run.states.load(slot)).isFalse();
            }
            assertThat(snapshot(run.gameBoy)).isEqualTo(before);
            assertThat(run.states.canUndoLoad()).isFalse();
        }
        assertThat(warnings).hasSize(4).last().isEqualTo("State 3 was not loaded: it is larger than 4 MiB");
    }

    @Test
    void loadingAnOldStateLeavesTheNewerSaveAlone() throws Exception {
        try (var run = new Run()) {
            run.save(1);
            run.states.save(1);
            run.gameBoy.poke(0, 0xA000, 2);
            run.states.load(1);
            run.idle(300);
            assertThat(run.ram()).isEqualTo(1);
        }
        assertThat(firstByte(sav)).isEqualTo(2);
    }

    @Test
    void whenTheGameThenSavesTheNewerSaveIsKeptHoweverManyLoadsFollow() throws Exception {
        try (var run = new Run()) {
            run.save(1);
            run.states.save(1);
            run.save(2);
            for (int value = 10; value < 40; value++) {
                run.states.load(1);
                run.save(value);
            }
        }
        assertThat(firstByte(sav)).isEqualTo(39);
        assertThat(backedUp(".newer.bak")).containsExactly(2);
        assertThat(backedUp(".brief.bak")).hasSize(10).endsWith(38);
        assertThat(warnings).singleElement().asString().contains("backups");
    }

    @Test
    void undoingTheLoadPutsTheNewerSaveBack() throws Exception {
        try (var run = new Run()) {
            run.save(1);
            run.states.save(1);
            run.save(2);
            run.states.load(1);
            run.save(3);
            run.states.undo();
        }
        assertThat(firstByte(sav)).isEqualTo(2);
        assertThat(backedUp(".brief.bak")).containsExactly(3);
    }

    @Test
    void withNoDataFolderTheNewerSaveIsKeptBesideTheRom() throws Exception {
        Files.createFile(home.resolve(".local"));
        try (var run = new Run()) {
            run.save(1);
            run.states.save(1);
            run.save(2);
            run.states.load(1);
            run.save(3);
        }
        assertThat(firstByte(sav)).isEqualTo(3);
        assertThat(backedUp(".newer.bak")).containsExactly(2);
    }

    @Test
    void rewindingWritesNothingUntilPlayGoesOn() throws Exception {
        try (var run = new Run()) {
            run.save(1);
            byte[] past = snapshot(run.gameBoy);
            run.save(2);
            for (int step = 0; step < 200; step++) {
                run.battery.jump(() -> run.gameBoy.restore(past));
                run.gameBoy.poke(0, 0xA001, step);
                run.idle(1);
            }
            assertThat(firstByte(sav)).isEqualTo(2);
            run.save(3);
        }
        assertThat(firstByte(sav)).isEqualTo(3);
        assertThat(backedUp(".bak")).containsExactly(2);
    }

    @Test
    void aStateWithTheSameRamNeedsNoBackup() throws Exception {
        try (var run = new Run()) {
            run.save(1);
            run.states.save(1);
            run.states.load(1);
            run.idle(30);
            run.save(2);
        }
        assertThat(filesEnding(".bak")).isEmpty();
    }

    @Test
    void resumingIsOfferedUntilTheBatterySaveIsNewer() throws Exception {
        long clock;
        try (var run = new Run()) {
            assertThat(run.states.resumable()).isNull();
            run.gameBoy.runFrames(20);
            clock = run.gameBoy.clock();
            run.states.saveResume();
        }
        try (var run = new Run()) {
            assertThat(run.states.resumable()).isNotNull();
            assertThat(run.states.resume()).isTrue();
            assertThat(run.gameBoy.clock()).isEqualTo(clock);
        }
        Files.write(sav, filled(RAM_BYTES, 9));
        Files.setLastModifiedTime(sav, FileTime.from(Instant.now().plusSeconds(5)));
        try (var run = new Run()) {
            assertThat(run.states.resumable()).isNull();
        }
    }

    @Test
    void aStateDoesNotTurnTheCartridgesClockBack() throws Exception {
        useCartridge(MBC3_CLOCK);
        try (var run = new Run()) {
            run.states.save(1);
        }
        Files.setLastModifiedTime(
                filesEnding(".state").get(0), FileTime.from(Instant.now().minusSeconds(5 * 3600 + 60)));
        try (var run = new Run()) {
            run.states.load(1);
            assertThat(run.gameBoy.saveBattery(0)[RAM_BYTES + 8]).isEqualTo((byte) 5);
        }
    }

    @Test
    void aStateThatCannotBeWrittenIsNotCalledSaved() throws Exception {
        folders = folders.with(Folders.Kind.STATES, romFile);
        try (var run = new Run()) {
            run.states.save(1);
        }
        assertThat(infos).isEmpty();
        assertThat(warnings).singleElement().asString().contains("slot-1.state");
    }
}
