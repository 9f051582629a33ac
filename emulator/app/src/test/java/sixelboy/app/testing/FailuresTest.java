package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;

/** Strict runs, and what a failure says about itself. */
class FailuresTest {
    private static final Path FAULTS = Project.file("roms/probes/faults.gb");
    private static final Path JUDGES = Project.file("roms/probes/judges.gb");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            down  | [stack] The stack has outgrown _little_stack | copy(MAP, row     | overwrites the variable
            right | [stack] The stack keeps growing              | "push af"         | keeps growing
            left  | [vram] Video RAM is locked                   | == EARLY_COPY     | [vram]
            up    | [unwritten] _speed was never written         | position >= ROW   | $FF90 was never written
            a     | [bank] _add_points is in bank 2              | add_points();     | padding
            b     | [return] This returns to _row                | == MISSING_POP    | [return]
            """)
    void aPlantedBugIsFoundAtItsLineAndAlsoWithoutSymbols(String button, String fault, String source, String bare)
            throws IOException {
        List<String> lines = Files.readAllLines(FAULTS.resolveSibling("faults.c"));
        int line = 1
                + IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).contains(source))
                        .findFirst()
                        .orElseThrow();

        assertThat(failure("--strict", FAULTS, "--frames=60", "--input", holding(button)))
                .contains(fault, "(faults.c:" + line + ")", "SP=", "Last instructions:");
        assertThat(failure(
                        Files.copy(FAULTS, folder.resolve("a.gb")),
                        "--strict",
                        "--frames=60",
                        "--input",
                        holding(button)))
                .contains(bare);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "afterglow.gb",
                "probes/blink.gb",
                "probes/buttons.gb",
                "probes/colours.gbc",
                "probes/faults.gb",
                "probes/judges.gb",
                "probes/saver.gb",
                "probes/tone.gb"
            })
    void ourOwnRomsPass(String rom) {
        succeed("test", Project.file("roms/" + rom), "--strict", "--frames=120");
    }

    @Test
    void checksAreChosenAndExcused() throws IOException {
        Path left = holding("left");

        succeed("test", FAULTS, "--frames=9", "--input", left, "--strict=oam,stack");
        succeed("test", FAULTS, "--frames=9", "--input", left, "--strict", "--excuse=draw=vram");
        succeed("test", FAULTS, "--frames=9", "--input", holding("up"), "--strict", "--excuse=speed");
        failure(FAULTS, "--frames=9", "--input", left, "--strict=VRAM", "--excuse=draw=oam", "--excuse=move");
        assertThat(refusal("test", FAULTS, "--frames=9", "--strict=vrom")).contains("'vrom'", "lcd-off");
        assertThat(refusal("test", FAULTS, "--frames=9", "--strict", "--excuse=drew"))
                .contains("no label 'drew'");
    }

    @Test
    void aSuiteHasTheSameKeysAndSharedRunsKeepTheirOwnVerdicts() throws IOException {
        Path suite = Files.writeString(folder.resolve("suite.toml"), """
                rom = '%s'
                input = '%s'
                strict = true
                case = [
                  { name = "early", frames = 20 },
                  { name = "late", frames = 60 },
                  { name = "chosen", frames = 60, strict = ["vram", "oam"] },
                  { name = "excused", frames = 60, excuse = "main=stack" },
                  { name = "lax", frames = 60, strict = false, expect-memory = "bug=01" },
                ]
                """.formatted(FAULTS, holding("right")));

        assertThat(failure(suite, "--junit", folder.resolve("a.xml"))).contains("FAIL late", "4 passed, 1 failed");
        assertThat(folder.resolve("a.xml")).content().contains("message=\"Frame 33: [stack]", "push af");
    }

    @Test
    void aWrongByteNamesItsWriterAndWhatStrictFinds() throws IOException {
        assertThat(failure(FAULTS, "--frames=9", "--input", holding("left"), "--expect-memory=score=00"))
                .containsPattern(
                        "_score was last written in frame 9, by \\$02:4003 _add_points\\+3 \\(faults_far.c:8\\)")
                .contains("At $", "_await_vblank+", "called from", "halt", "--strict finds:", "Frame 3: [vram]");
        assertThat(failure(FAULTS, "--frames=9", "--until-memory=FF91=0102")).contains("No instruction has written");
    }

    @Test
    void aFailureInMidFrameIsExplainedAtThatInstruction() {
        assertThat(failure(FAULTS, "--until-label=add_points", "--expect-memory=score=01"))
                .contains("At $02:4000 _add_points", "PC=4000", "called from $0", "_count_points+");
    }

    @Test
    void aCrashedRunIsExplainedAndNeverBecomesTheReference() throws IOException {
        assertThat(failure(FAULTS, "--frames=9", "--input", holding("a"), "--expect", reference(), "--update"))
                .contains("[bank]", "not updated from a run that has crashed");
        assertThat(reference()).doesNotExist();
        assertThat(failure(FAULTS, "--frames=9", "--input", holding("a"), "--until-label=draw"))
                .contains("Timed out", "It crashed in frame 3");

        succeed("test", FAULTS, "--frames=9", "--input", holding("left"), "--expect", reference(), "--update");
    }

    @Test
    void aScreenThatComesSoonerOrLaterIsNamedAndMayBeAllowed() throws IOException {
        succeed("dump", FAULTS, "--frames=20", "-o", reference());

        assertThat(failure(FAULTS, "--frames=22", "--expect", reference(), "--within=1"))
                .contains("2 frames sooner; --within 2");
        assertThat(failure(FAULTS, "--frames=19", "--expect", reference())).contains("1 frame later");
        succeed("test", FAULTS, "--frames=22", "--expect", reference(), "--within=2");
        assertThat(succeed("test", FAULTS, "--frames=19", "--expect", reference(), "--within=1", "--update"))
                .doesNotContain("Updated");
    }

    @Test
    void eachCheckpointOfARunSearchesTheFramesAroundItself() throws IOException {
        Path game = Project.file("roms/afterglow.gb");
        succeed("dump", game, "--frames=100", "-o", reference());
        Path suite = Files.writeString(folder.resolve("suite.toml"), """
                rom = '%s'
                expect = 'ref.png'
                case = [{ frames = 90 }, { frames = 130 }, { frames = 131, within = 40 }, { frames = 132 }]
                """.formatted(game));

        assertThat(failure(suite).lines().filter(line -> line.contains("very screen") || line.startsWith("PASS")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("10 frames later"),
                        line -> assertThat(line).contains("30 frames sooner"),
                        line -> assertThat(line).startsWith("PASS case 3"));
    }

    @Test
    void aRegionMayBeIgnored() {
        succeed("dump", JUDGES, "--frames=10", "-o", reference());

        succeed("test", JUDGES, "--frames=90", "--expect", reference(), "--ignore=8,8,8,4", "--ignore=8, 12, 8x4");
        assertThat(failure(JUDGES, "--frames=90", "--expect", reference(), "--ignore=8,8,7,8"))
                .contains("8 pixels differ");
        assertThat(refusal("test", JUDGES, "--frames=1", "--expect", reference(), "--ignore=8,8,160,8"))
                .contains("within the 160x144");
        assertThat(refusal("test", JUDGES, "--frames=1", "--expect", reference(), "--ignore=0,0,160,144"))
                .contains("any ROM would pass");
    }

    private Path reference() {
        return folder.resolve("ref.png");
    }

    private Path holding(String button) throws IOException {
        return Files.writeString(folder.resolve(button + ".input"), "0 +" + button);
    }

    private String failure(Object... arguments) {
        Finished test =
                sixelboy(Stream.concat(Stream.of("test", "--output-dir", folder.resolve("out")), Stream.of(arguments))
                        .toArray());
        assertThat(test.status()).as("%s", test).isOne();
        return test.out();
    }
}
