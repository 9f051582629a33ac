package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** The archive for users, unpacked outside the checkout. */
@DisabledOnOs(OS.WINDOWS)
@DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick makes no archive")
class ArchiveIT {
    @TempDir
    private static Path home;

    private static Path installed;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Files.createDirectory(home.resolve("games"));
        String archive = "emulator/app/target/sixelboy-" + System.getProperty("sixelboy.version") + ".tar.gz";
        var tar = new ProcessBuilder("tar", "xzf", Project.file(archive).toString(), "--strip-components=1");
        assertThat(Finished.run(tar.directory(installed.toFile())).status()).isZero();
    }

    @Test
    void holdsWhatAnInstallationNeeds() {
        assertThat(installed.resolve("sixelboy.cmd")).content().startsWith("@echo off\r\n");
        assertThat(installed.resolve("LICENSE")).content().contains("MIT");
        assertThat(installed.resolve("share/man/man1/sixelboy.1")).content().contains(".TH \"SIXELBOY\"");
        assertThat(installed.resolve("share/man/man1/sixelboy-test.1"))
                .content()
                .contains("expect");
        assertThat(installed.resolve("share/bash-completion/completions/sixelboy"))
                .content()
                .contains("--record-input");
    }

    @Test
    void playsTheBundledGameAndPrintsNothing() throws Exception {
        try (var pty = new Pty(Profile.FOOT, 80, 24, shell("exec \"$0\" --frames 60 2>errors"))) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().images()).isPositive();
            assertThat(pty.terminal().shellText()).isBlank();
        }
        assertThat(home.resolve("errors")).isEmptyFile();
    }

    @Test
    void opensNonLatinPathsUnderAnAsciiLocale() throws Exception {
        Files.copy(Project.file("roms/afterglow.gb"), home.resolve("game.gb"));
        // The shell makes the name, as this JVM may itself be unable to.
        Finished run = Finished.run(shell("""
                name=$(printf '\\320\\270\\320\\263\\321\\200\\320\\260.gb')
                mv game.gb "$name"
                LC_ALL=C "$0" info "$name"
                rm "$name"
                """));

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("игра.gb", "AFTERGLOW");
    }

    @Test
    void startsFromItsClassArchive() throws Exception {
        Finished run = Finished.run(shell("JAVA_OPTS=-Xlog:class+load \"$0\" play --help"));

        assertThat(run.out()).contains("sixelboy.app.play.PlayCommand source: shared objects file");
    }

    @Test
    void theRehearsalRunsEveryCommandToItsEnd() throws Exception {
        Finished run = Finished.run(
                shell("\"$JAVA_HOME/bin/java\" -cp games/lib/sixelboy.jar sixelboy.app.Rehearsal rehearsal"));

        assertThat(run.status()).as(run.err()).isZero();
    }

    /** A script that has the launcher as $0. */
    private static ProcessBuilder shell(String script) {
        ProcessBuilder shell = Program.in(home)
                .command(List.of(
                        "sh", "-c", script, installed.resolve("sixelboy").toString()));
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return shell;
    }
}
