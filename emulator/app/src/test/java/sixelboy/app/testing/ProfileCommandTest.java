package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.testkit.Project;

class ProfileCommandTest {
    private static final Path FAULTS = Project.file("roms/probes/faults.gb");

    /** Main calls Outer once a frame, which calls Inner twice. VBlank jumps to Handler. */
    private static final String CODE =
            "3E01 E0FF FB 76 CD0002 18FA @0040 C30004 @0200 CD0003 CD0003 C9 @0300 00 00 C9 @0400 00 D9";

    @TempDir
    Path folder;

    @Test
    void cyclesAreThoseOfTheInstructions() throws IOException {
        Path folded = folder.resolve("a.folded");

        String report = succeed("profile", labelledRom(), "--from=3", "--frames=12", "--folded", folded, "--all");

        assertThat(folded)
                .content()
                .hasLineCount(5)
                .contains("Main 100\n", "Main;Outer 160\n", "Main;Outer;Inner 120\n", "$0040 90\n", "Handler 50\n");
        assertThat(report)
                .containsPattern("160 +30.8% +280 +53.8% +10 +28 +Outer")
                .containsPattern("20 +6 +Inner")
                .contains(
                        "awake for 520 of 175,560 cycles",
                        "with 52 cycles: Outer 16, Inner 12",
                        "4 of 5 labels",
                        "Never reached: $0500 Unused");
        succeed("profile", labelledRom(), "--frames=2", "--folded", folded);
    }

    @Test
    void withoutSymbolsRoutinesAreWhatIsCalled() throws IOException {
        assertThat(succeed("profile", TinyRom.write(folder.resolve("b.gb"), CODE), "--from=3", "--frames=12"))
                .containsPattern("10 +28 +\\$0200")
                .containsPattern("10 +14 +\\$0040");
    }

    @Test
    void aCalledPlaceWithNoLabelIsNotChargedToTheLabelBeforeIt() throws IOException {
        Path rom = labelledRom();
        Files.writeString(folder.resolve("a.sym"), "00:0150 Main\n00:0200 Outer\n00:0400 Handler\n");

        assertThat(succeed("profile", rom, "--from=3", "--frames=12"))
                .containsPattern("160 +30.8% +280 .* Outer\\R")
                .containsPattern("120 .* 20 +6 +Outer\\+256");
    }

    @ParameterizedTest
    @CsvSource({
        "Outer=28, 0",
        "Outer=27, 1",
        "Handler=5, 0",
        "Handler=4, 1",
        "Unused=1000, 1",
        "Outer, 2",
        "Nobody=1, 2"
    })
    void aBudgetIsForOneCall(String budget, int status) throws IOException {
        assertThat(sixelboy("profile", labelledRom(), "--frames=5", "--budget", budget)
                        .status())
                .isEqualTo(status);
    }

    @Test
    void anInterruptIsNotChargedToWhatItInterrupts() throws IOException {
        // 256 turns of 105 cycles outlast a frame.
        String slow = "3E01 E0FF FB CD0002 @0040 D9 @0200 0600 0E19 0D 20FD 05 20F8 C9";

        assertThat(succeed("profile", TinyRom.write(folder.resolve("b.gb"), slow), "--frames=4", "--budget=0200=26885"))
                .contains("took at most 26,885");
    }

    @Test
    void linesOfCAreWrittenAsLcov() throws IOException {
        Path lcov = folder.resolve("a.info");

        succeed("profile", FAULTS, "--until-memory=score=05", "--lcov", lcov);

        assertThat(lcov)
                .content()
                .contains("SF:faults_far.c\nFN:8,add_points\nFNDA:5,add_points\nDA:8,5\n", "FNDA:0,send\n")
                .endsWith("end_of_record\n");
        assertThat(refusal("profile", labelledRom(), "--frames=1", "--lcov", lcov))
                .contains(".cdb");
    }

    @Test
    void noOutputReplacesAnotherKindOfFile() throws IOException {
        Path script = Files.writeString(folder.resolve("a.input"), "format 1\n10 +a\n");

        assertThat(refusal("profile", FAULTS, "--frames=1", "--folded", script)).contains("written over");
        assertThat(refusal("profile", FAULTS, "--frames=1", "--lcov", script)).contains("written over");
    }

    /** Runs through all that is there, whatever it does to the stack. */
    @Test
    void randomCodeIsProfiledAndCheckedWithoutHarm() throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            var code = new byte[0x3000];
            new Random(seed).nextBytes(code);
            String legal = HexFormat.ofDelimiter(" ")
                    .formatHex(code)
                    .replaceAll("\\b(d3|db|dd|e3|e4|eb|ec|ed|f4|fc|fd|10|76|18)\\b", "e5");
            Path rom = TinyRom.write(
                    folder.resolve("r.gb"), "C35301 @0153 " + legal + " @0000 " + legal.substring(0, 3 * 0x100));

            succeed("profile", rom, "--frames=2");
            assertThat(sixelboy("test", rom, "--frames=2", "--strict").status()).isLessThan(2);
        }
    }

    private Path labelledRom() throws IOException {
        Files.writeString(
                folder.resolve("a.sym"),
                "00:0150 Main\n00:0200 Outer\n00:0203 Outer.again\n00:0300 Inner\n00:0400 Handler\n00:0500 Unused\n");
        return TinyRom.write(folder.resolve("a.gb"), CODE);
    }
}
