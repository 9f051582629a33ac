package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sixelboy.app.Program.savedCount;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** The real program with the saver probe, which raises a count in its save on every frame. */
@EnabledOnOs(OS.LINUX)
class SavesIT extends Sandbox {
    private static final String CTRL_C = "\003";
    private static final int KILLS = Integer.getInteger("sixelboy.kills", 3);

    private Path rom;
    private Path sav;

    @BeforeEach
    void copyGame() throws IOException {
        rom = Program.copyProbe("saver.gb", home.resolve("roms"));
        sav = rom.resolveSibling("saver.sav");
    }

    private static Pty start(ProcessBuilder program) throws IOException {
        return new Pty(Profile.XTERM, 200, 40, program);
    }

    private Pty play() throws IOException {
        return start(Program.in(home, rom, "--fresh"));
    }

    /** Returns what the program printed on leaving. */
    private static String finish(Pty pty) {
        try (pty) {
            assertThat(pty.awaitExit()).isZero();
            return pty.terminal().shellText();
        }
    }

    private static String quit(Pty pty) {
        pty.type(CTRL_C);
        return finish(pty);
    }

    private ProcessBuilder frames(int count) {
        return Program.in(home, rom, "--frames", count);
    }

    /** The history's copies of the save are not the save. */
    @Override
    protected List<Path> filesEnding(String ending) throws IOException {
        return super.filesEnding(ending).stream()
                .filter(file -> !file.startsWith(folders.data().resolve("history")))
                .toList();
    }

    @Test
    void theSaveIsWholeWhenReadAtAnyMomentAndAfterSigkill() throws Exception {
        Files.createSymbolicLink(sav, home.resolve("elsewhere.sav"));
        var random = new Random(9);
        for (int kill = 0; kill < KILLS; kill++) {
            int before = savedCount(sav);
            try (Pty pty = play()) {
                Await.until("a new save", () -> savedCount(sav) > before);
                for (long end = System.nanoTime() + random.nextInt(1_200_000_000); end - System.nanoTime() > 0; ) {
                    assertThat(savedCount(sav)).isGreaterThan(before);
                }
                pty.program().destroyForcibly();
                pty.awaitExit();
            }
            assertThat(savedCount(sav)).isGreaterThan(before);
            try (Pty pty = start(Program.in(home, rom))) {
                Await.until("the game where it was killed", () -> pty.terminal().shows("Any key carries on"));
                quit(pty);
            }
        }
        assertThat(sav).isSymbolicLink();
    }

    @Test
    void aReadOnlyFolderKeepsTheOldSaveAndTheNewOneIsFoundAgain() throws Exception {
        finish(start(frames(20)));
        int old = savedCount(sav);
        Files.setPosixFilePermissions(rom.getParent(), PosixFilePermissions.fromString("r-x------"));
        ProcessBuilder program = Program.in(home, rom, "--fresh");
        if (Files.isWritable(rom.getParent())) {
            Tools.require("setpriv");
            Program.through(program, "setpriv", "--bounding-set=-dac_override", "--inh-caps=-all");
        }
        try (Pty pty = start(program)) {
            Await.until("the warning", () -> pty.terminal().shows("Cannot write saver.sav"));
            Await.until("the spare save", () -> filesEnding(".sav").size() == 2);
            assertThat(quit(pty)).contains(folders.data().toString());
        }
        assertThat(savedCount(sav)).isEqualTo(old);
        int newer = savedCount(spare());

        Files.setPosixFilePermissions(rom.getParent(), PosixFilePermissions.fromString("rwx------"));
        finish(start(frames(20)));
        assertThat(savedCount(sav)).isEqualTo(newer + old);
        assertThat(filesEnding(".sav")).containsExactly(sav);
    }

    private Path spare() throws IOException {
        return filesEnding(".sav").stream()
                .filter(file -> file.startsWith(folders.data()))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aFullDiskKeepsTheOldSave() throws Exception {
        Tools.require("unshare");
        var mount = new ProcessBuilder("unshare", "-rm", "mount", "-t", "tmpfs", "small", home.toString());
        assumeTrue(Finished.run(mount).status() == 0, "this system does not let a test mount a file system");
        finish(start(frames(20)));
        int old = savedCount(sav);
        String onFullDisk = """
                mv roms files; mkdir roms; mount -t tmpfs -o size=256k small roms; cp -p files/* roms
                cat /dev/zero >roms/filler 2>/dev/null
                "$@"; status=$?; cp -R roms after; exit $status""";
        String printed = finish(start(Program.through(frames(20), "unshare", "-rm", "sh", "-c", onFullDisk, "sh")));
        assertThat(printed).contains("Cannot write saver.sav").hasLineCount(1);
        assertThat(home.resolve("after").toFile().list()).containsOnly("saver.gb", "saver.sav", "filler");
        assertThat(savedCount(home.resolve("after/saver.sav"))).isEqualTo(old);
        assertThat(savedCount(spare())).isEqualTo(2 * old);
    }

    @Test
    void twoCopiesBothKeepTheirSaves() throws Exception {
        Path second = sav.resolveSibling("saver (2).sav");
        try (Pty one = play()) {
            Await.until("the first copy's save", () -> Files.exists(sav));
            try (Pty other = play()) {
                Await.until("the second copy's save", () -> Files.exists(second));
                assertThat(quit(other) + quit(one)).contains("already running", second.toString());
            }
        }
        assertThat(savedCount(sav)).isPositive();
        assertThat(savedCount(second)).isPositive();
    }

    @Test
    void anOldStateDoesNotDestroyTheNewerSave() throws Exception {
        int newer;
        try (Pty pty = play()) {
            Await.until("a picture", () -> pty.terminal().images() > 0);
            pty.type("k");
            Await.until("the state", () -> !filesEnding("slot-1.state").isEmpty());
            int then = savedCount(sav);
            Await.until("a newer save", () -> savedCount(sav) > then + 100);
            quit(pty);
            newer = savedCount(sav);
        }
        try (Pty pty = play()) {
            Await.until("a picture", () -> pty.terminal().images() > 0);
            pty.type("l");
            Await.until("the older save", () -> savedCount(sav) < newer);
            pty.type("u");
            Await.until("the newer save", () -> savedCount(sav) >= newer);
            quit(pty);
        }
    }
}
