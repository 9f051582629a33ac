package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

/** {@code test} and {@code dump} with a second console. The first player holds Start and A, the second Left. */
class LinkedRunTest {
    private static final Path PAIR = Project.file("roms/probes/pair.gb");

    @TempDir
    Path folder;

    @BeforeEach
    void writeScripts() throws IOException {
        Files.writeString(folder.resolve("one.input"), "10 +start\n20 +a\n");
        Files.writeString(folder.resolve("two.input"), "30 +left\n");
    }

    private Object[] pair(String command, Object... more) {
        return Stream.concat(
                        Stream.of(
                                command,
                                PAIR,
                                "--input=" + folder.resolve("one.input"),
                                "--link=" + PAIR,
                                "--link-input=" + folder.resolve("two.input")),
                        Stream.of(more))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--model=dmg", "--model=cgb", "--strict", "--head-start=100000"})
    void eachLearnsTheOthersButtons(String option) {
        succeed(pair("test", option, "--frames=40", "--expect-memory=C000=0102", "--link-expect-memory=C000=0290"));
    }

    @Test
    void aGoalOfTheFirstStopsBoth() {
        succeed(pair("test", "--until-memory=C001=02", "--link-expect-memory=C001=90"));
    }

    @Test
    void aWrongByteOfTheSecondIsExplainedThere() {
        Finished run = sixelboy(pair("test", "--frames=40", "--link-expect-memory=C001=00"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("Frame 40: Second console: Expected 00 at C001, but found 90.")
                .contains("was last written in frame", "The second console is here:");
    }

    @Test
    void theSecondScreenIsWrittenCheckedAndSearchedFor() throws IOException {
        Path first = folder.resolve("first.png");
        Path second = folder.resolve("second.png");
        String failures = "--output-dir=" + folder;
        succeed(pair("dump", "--frames=40", "-o", first, "--link-output", second));

        // The other's buttons are in the fourth row of tiles.
        assertThat(Screenshot.read(first).rgb(2 * 8, 3 * 8)).isZero();
        assertThat(Screenshot.read(second).rgb(5 * 8, 3 * 8)).isZero();
        succeed(pair("test", "--frames=40", "--expect", first, "--link-expect", second));
        succeed(pair("test", "--frames=25", "--link-expect", second, "--within=15"));
        assertThat(sixelboy(pair("test", "--frames=25", "--link-expect", second, failures))
                        .out())
                .contains("Second console: The screen is not", "frames later");
    }

    @Test
    void everyNumbersBothScreens() {
        Path shots = folder.resolve("shots");
        succeed(pair(
                "dump",
                "--frames=4",
                "--every=2",
                "-o",
                shots.resolve("a%d.png"),
                "--link-output=" + shots + "/b%d.png"));

        assertThat(shots.toFile().list()).containsExactlyInAnyOrder("a2.png", "a4.png", "b2.png", "b4.png");
    }

    @Test
    void noReferenceIsUpdatedWhileTheSecondFailsACheck() {
        Path reference = folder.resolve("new.png");
        sixelboy(pair(
                "test",
                "--frames=40",
                "--update",
                "--expect=" + reference,
                "--link-expect-memory=C001=00",
                "--output-dir=" + folder));

        assertThat(reference).doesNotExist();
    }

    @Test
    void casesThatDifferOnlyInTheirSecondConsoleShareNoRun() throws IOException {
        Files.copy(PAIR, folder.resolve("pair.gb"));
        Files.writeString(folder.resolve("late.input"), "10 +start\n20 +a\n100 +b\n");
        Files.writeString(folder.resolve("later.input"), "10 +start\n20 +a\n100 +up\n");
        Path suite = Files.writeString(folder.resolve("suite.toml"), """
                rom = "pair.gb"
                input = "one.input"
                frames = 120
                jobs = 1
                [[case]]
                expect-memory = "C001=00"
                [[case]]
                link = "pair.gb"
                link-input = "two.input"
                expect-memory = "C001=02"
                [[case]]
                link = "pair.gb"
                head-start = 100000000
                expect-memory = "C002=00"
                [[case]]
                link = "pair.gb"
                input = "late.input"
                link-expect-memory = "C000=02B0"
                [[case]]
                link = "pair.gb"
                input = "later.input"
                link-expect-memory = "C000=0294"
                [[case]]
                link = "pair.gb"
                link-expect-memory = "C000=0290"
                """);

        assertThat(succeed("test", suite)).contains("6 passed, 0 failed");
    }

    @Test
    void strictFindsAFaultOfTheSecond() throws IOException {
        Path faults = Project.file("roms/probes/faults.gb");
        Path left = Files.writeString(folder.resolve("left.input"), "0 +left");
        succeed("test", faults, "--link", faults, "--frames=9", "--strict");
        Finished run = sixelboy("test", faults, "--link", faults, "--link-input", left, "--frames=9", "--strict");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Frame 3: Second console: [vram]");
    }

    @Test
    void aLockUpOfTheSecondFails() throws IOException {
        Path locks = TinyRom.write(folder.resolve("locks.gb"), "D3");
        Finished run = sixelboy("test", PAIR, "--link", locks, "--frames=9", "--expect-memory=C000=00");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Second console: The CPU locked up on the illegal opcode $D3 at $0150.");
    }

    @Test
    void eachHasItsOwnSaveAndTheFirstMayStartFromAState() throws IOException {
        Path rom = TinyRom.write(folder.resolve("battery.gb"), "@0147 1B0002");
        var save = new byte[8 << 10];
        save[0] = 1;
        Path one = Files.write(folder.resolve("one.sav"), save);
        save[0] = 2;
        Path two = Files.write(folder.resolve("two.sav"), save);
        Path state = folder.resolve("one.state");
        succeed("dump", rom, "--save", one, "--frames=50", "-o", state);

        for (String start : new String[] {"--save=" + one, "--state=" + state}) {
            succeed(
                    "test",
                    rom,
                    start,
                    "--link=" + rom,
                    "--link-save=" + two,
                    "--frames=2",
                    "--expect-memory=A000=01",
                    "--link-expect-memory=A000=02");
        }
    }

    @Test
    void aBadStateInTheSecondsScriptNamesItsLine() throws IOException {
        Files.writeString(folder.resolve("two.input"), "5 state eJwrSS0uAQAEXQHB\n");

        assertThat(refusal(pair("test", "--frames=9", "--expect-memory=C000=00")))
                .contains("two.input", "Cannot load this state");
    }

    @ParameterizedTest
    @CsvSource({
        "test, --link-input=x, is about a second console",
        "test, --head-start=5, is about a second console",
        "test, --link-expect=x.png, is about a second console",
        "test, --link-expect-memory=C000=00, is about a second console",
        "test, --head-start=-1, is not a whole number from 0",
        "test, --link=missing.gb, missing.gb",
        "dump, --link-output=x.png, is about a second console",
        "play, --link-save=x.sav, Unknown option",
        "play, --link-input=x, is about a second console",
        "play, --code=x, Add --host or --join"
    })
    void mistakesAreRefused(String command, String option, String cause) {
        String needed = command.equals("dump") ? "-o=" + folder.resolve("a.png") : "--model=dmg";
        assertThat(refusal(command, PAIR, "--frames=1", needed, option)).contains(cause);
    }

    @Test
    void outputsThatCannotHoldAPairAreRefused() {
        Path picture = folder.resolve("a.png");
        assertThat(refusal(pair("dump", "--frames=1", "-o", folder.resolve("a.state"))))
                .contains("holds one console");
        assertThat(refusal(pair("dump", "--frames=1", "-o", picture, "--link-output", picture)))
                .contains("its own file");
        assertThat(refusal(pair("dump", "--frames=1", "-o", picture, "--link-output", folder.resolve("b.gif"))))
                .contains(".png or .six");
    }

    @Test
    void docboysPairPasses() {
        succeed(
                "test",
                Corpus.require("link/docboy-master.gb"),
                "--link=" + Corpus.require("link/docboy-slave.gb"),
                "--model=dmg",
                "--head-start=0",
                "--frames=20",
                "--expect-memory=FFF0=01",
                "--link-expect-memory=FFF0=01");
    }

    @Test
    void photosRemoteOpensTheCamerasMenu() {
        succeed(
                "test",
                Corpus.require("camera/photo.gb"),
                "--link=" + Corpus.require("link/photo-remote.gb"),
                "--link-input=" + Corpus.require("link-runs/photo-remote.input"),
                "--model=dmg",
                "--frames=560",
                "--output-dir=" + folder,
                "--expect=" + Corpus.require("link-runs/photo-menu.png"));
    }

    @Test
    void twoAirakisPlayEachOther() {
        Path airaki = Corpus.require("link/airaki.gb");
        succeed(
                "test",
                airaki,
                "--input=" + Corpus.require("link-runs/airaki-1.input"),
                "--link=" + airaki,
                "--link-input=" + Corpus.require("link-runs/airaki-2.input"),
                "--model=dmg",
                "--frames=1400",
                "--expect-memory=C143=F706",
                "--link-expect-memory=C143=2308");
    }
}
