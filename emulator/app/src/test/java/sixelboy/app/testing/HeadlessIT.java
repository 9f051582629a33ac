package sixelboy.app.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.Program;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Screenshot;

/** What only a real process shows: a small heap, and a terminal. */
class HeadlessIT {
    @TempDir
    Path folder;

    private Path rom;

    @BeforeEach
    void copyProbe() throws IOException {
        rom = Program.copyProbe("judges.gb", folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            info huge.gb                                | a Game Boy ROM may have at most 8 MiB
            test judges.gb --mooneye --patch huge.gb    | a patch may have at most 12 MiB
            test judges.gb --mooneye --state huge.gb    | a state may have at most 4 MiB
            test judges.gb --mooneye --input huge.gb    | an input script may have at most 12 MiB
            test judges.gb --frames 1 --expect huge.gb  | a reference picture may have at most 8 MiB
            """)
    void aHugeFileIsRefusedInASmallHeap(String arguments, String cause) throws Exception {
        try (var huge = new RandomAccessFile(folder.resolve("huge.gb").toFile(), "rw")) {
            huge.setLength(200 << 20);
        }

        Finished finished = inSmallHeap(arguments);

        assertThat(finished.err()).hasLineCount(1).contains(cause);
        assertThat(finished.status()).isEqualTo(2);
    }

    @Test
    void aHugeZipEntryIsRefusedInASmallHeap() throws Exception {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("huge.zip")))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("huge.gb"));
            for (int megabytes = 0; megabytes < 80; megabytes++) {
                zip.write(new byte[1 << 20]);
            }
        }

        assertThat(inSmallHeap("info huge.zip").err()).hasLineCount(1).contains("huge.gb in huge.zip is too large");
    }

    @Test
    void theLargestRomRunsPatchedAndWithALongScriptInASmallHeap() throws Exception {
        Files.write(rom, Arrays.copyOf(Files.readAllBytes(rom), 8 << 20));
        Files.writeString(folder.resolve("a.ips"), "PATCH\177\177\177\0\1xEOF", US_ASCII);
        Files.writeString(folder.resolve("a.input"), "100000 +start # ゲー\n".repeat(500_000));

        Finished finished = inSmallHeap("test judges.gb --mooneye --patch a.ips --input a.input");

        assertThat(finished.out()).as(finished.err()).contains("1 passed");
    }

    @Test
    void aPathMayHaveAnyLetters() throws Exception {
        Tools.require("sh");
        // Through a script, because the Java that runs the tests may have a locale that cannot spell the name.
        Files.writeString(folder.resolve("run.sh"), "cp judges.gb 'Игра ゲーム.gb' && exec \"$@\" 'Игра ゲーム.gb'");
        ProcessBuilder program = Program.through(Program.in(folder, "test", "--mooneye"), "sh", "run.sh");
        program.environment().put("LC_ALL", "C.UTF-8");

        assertThat(Finished.run(program).out()).contains("PASS Игра ゲーム.gb");
    }

    @Test
    void dumpStopsWhenNobodyReadsItsOutput() throws Exception {
        Process dump = Program.in(folder, "dump", rom, "--frames=2000000000", "--every=1", "-o", "-")
                .start();
        try {
            dump.getInputStream().close();

            assertThat(dump.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(dump.getErrorStream()).asString(US_ASCII).contains("Cannot write to standard output");
        } finally {
            dump.destroyForcibly();
        }
    }

    @Test
    void aTerminalWithSixelShowsTheDifferenceAndIsLeftAsItWas() throws Exception {
        inSmallHeap("dump judges.gb --frames 10 -o ref.png");
        Files.writeString(folder.resolve("suite.toml"), """
                rom = "judges.gb"
                expect = "ref.png"
                case = [{ name = "early", frames = 10 }, { name = "late", frames = 60 }]
                """);

        try (var pty = new Pty(Profile.FOOT, 150, 50, Program.in(folder, "test", "suite.toml"))) {
            assertThat(pty.awaitExit()).isOne();

            Screenshot difference = Screenshot.read(folder.resolve("sixelboy-failures/ref.diff.png"));
            // The next line of text may cover the margin below the screens.
            Screenshot screens = difference.crop(0, 0, difference.width(), difference.height() - 8);
            assertThat(pty.terminal().screenshot().find(screens)).isPresent();
            assertThat(pty.terminal().shellText()).contains("PASS early", "] 1/2", "1 passed, 1 failed");
            assertThat(pty.terminal().changedModes()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"80, 328", "60, 208"})
    void theDifferenceFitsANarrowWindow(int columns, int squareX) throws Exception {
        inSmallHeap("dump judges.gb --frames 10 -o ref.png");

        ProcessBuilder test = Program.in(folder, "test", "judges.gb", "--frames=60", "--expect=ref.png");
        try (var pty = new Pty(Profile.XTERM, columns, 24, test)) {
            assertThat(pty.awaitExit()).isOne();

            assertThat(pty.terminal().screenshot().find(new Screenshot(8, 8, (x, y) -> 0xFF2040)))
                    .map(Screenshot.Point::x)
                    .hasValue(squareX);
        }
    }

    private Finished inSmallHeap(String arguments) throws IOException, InterruptedException {
        ProcessBuilder program = Program.in(folder, (Object[]) arguments.split(" ", -1));
        program.command().add(1, "-Xmx64m");
        return Finished.run(program);
    }
}
