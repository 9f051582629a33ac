package sixelboy.app.play.debugger;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.InProcess;
import sixelboy.app.play.game.CounterRom;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.testing.TinyRom;
import sixelboy.testkit.Project;

/** {@code sixelboy debug} with its commands on standard input. */
class DebugCommandTest {
    private static final Path FAULTS = Project.file("roms/probes/faults.gb");

    @TempDir
    Path folder;

    private Path rom;

    /** Main sets wScore to $2B, and then calls Raise for ever, which adds one to it. */
    @BeforeEach
    void writeRom() throws IOException {
        rom = TinyRom.write(folder.resolve("game.gb"), "3E2B EA00C0 CD0002 18FB @0200 2100C0 34 C9");
        Files.writeString(
                folder.resolve("game.sym"), "00:0150 Main\n00:0155 Main.loop\n00:0200 Raise\n00:C000 wScore\n");
    }

    private List<String> debug(String commands) {
        return debug(commands, rom);
    }

    private static List<String> debug(String commands, Object... arguments) {
        return debug(commands.replace("; ", "\n").getBytes(UTF_8), arguments);
    }

    private static List<String> debug(byte[] input, Object... arguments) {
        InputStream usual = System.in;
        System.setIn(new ByteArrayInputStream(input));
        try {
            return InProcess.succeed(Stream.concat(Stream.of("debug"), Stream.of(arguments))
                            .toArray())
                    .lines()
                    .toList();
        } finally {
            System.setIn(usual);
        }
    }

    @Test
    void stepsAndAnswersInPlainLines() {
        assertThat(debug("s 2; p a; p/d a; p/b a; p pc; p hl & 0; n; n; p [wScore]; x/3 Main; d/2 Raise; r"))
                .startsWith(
                        "$0152 Main+2: ld [wScore], a",
                        "$2B",
                        "43",
                        "%00101011",
                        "$0152 Main+2",
                        "$00",
                        "$0155 Main.loop: call Raise",
                        "$0158 Main.loop+3: jr Main.loop",
                        "$2C",
                        "$0150: 3E 2B EA",
                        "$0200 Raise: ld hl, wScore",
                        "$0203 Raise+3: inc [hl]")
                .anyMatch(line -> line.contains("HL=C000 SP=FFFE PC=0158"));
    }

    @Test
    void breakpointsHaveConditionsAndRangesAndTheCallsAreKnown() {
        assertThat(debug("b Raise+1 to Raise+4 if [wScore] == $30; c; bt; ticks; f; ticks; l; de 1; l"))
                .containsSubsequence(
                        "Breakpoint 1",
                        "$0203 Raise+3: inc [hl]",
                        "At $0203 Raise+3",
                        "  called from $0155 Main.loop",
                        "$0158 Main.loop+3: jr Main.loop",
                        "28 clocks, 7 M-cycles at this speed",
                        "Breakpoint 1 at Raise+1 to Raise+3 inclusive if [wScore] == $30",
                        "There are no breakpoints or watchpoints.");
    }

    @Test
    void aWatchStopsAfterTheWriteAndRunningBackwardsBeforeIt() {
        assertThat(
                        debug(
                                "w C000 if new == $40; c; p [wScore]; de; frame 40; reverse wScore if old == 7; p [wScore]; bt"))
                .containsSubsequence(
                        "Watchpoint 1: Raise+3 writes $40 over $3F at wScore",
                        "$0204 Raise+4: ret",
                        "$40",
                        "Last write: Raise+3 writes $08 over $07 at wScore",
                        "$0203 Raise+3: inc [hl]",
                        "$07",
                        "  called from $0155 Main.loop");
    }

    @Test
    void runningBackwardsFindsABreakpointLongAgoOrElseTheStart() {
        assertThat(debug("frame 100; b Main+2; reverse; p a; reverse; reverse $C001; backstep"))
                .endsWith(
                        "Breakpoint 1",
                        "$0152 Main+2: ld [wScore], a",
                        "$2B",
                        "The past that is kept begins here.",
                        "$0100: jp Main",
                        "No instruction has written wScore+1 in the past that is kept.",
                        "$0100: jp Main",
                        "The past that is kept begins here.",
                        "$0100: jp Main");
    }

    @Test
    void aChangeLastsUntilTheRunGoesBackToBeforeIt() {
        assertThat(debug("b Main+2; c; set a = 5; set cf 1; s; p [wScore]; bs; p/x af; bs; s 2; p [wScore]"))
                .containsSubsequence("$05", "$0152 Main+2: ld [wScore], a", "$0590", "$0150 Main: ld a, $2B");
        assertThat(
                        debug(
                                "s 2; set a=5; bs; s 2; p [wScore]; set [wScore!] = $1234; x/2 wScore; set wScore -1; p [wScore]"))
                .endsWith("$2B", "$C000: 34 12", "$FF");
        assertThat(debug("frame 3; set pc = Main; s; p a; reset; r")).contains("$2B", "$0100: jp Main");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bogus",
                "p",
                "p 1 +",
                "p nowhere",
                "p/q a",
                "p a = 5",
                "p [wScore]=5",
                "s 0",
                "s x y",
                "c 3",
                "b Main to Main",
                "b Main if",
                "b $12345",
                "w",
                "w/x wScore",
                "de 9",
                "x/0 Main",
                "x/99999999999 0",
                "set a 256",
                "set",
                "set [C000 1",
                "trace",
                "sl",
                "view",
                "view all",
                "b a.c:1",
                "help me",
                "r/x",
                "p \033[2J",
                "/"
            })
    void aMistakeGetsOneLineAndTheDebuggerGoesOn(String mistake) {
        List<String> lines = debug(mistake + "; p 1+1");

        assertThat(lines).hasSize(2).endsWith("$02");
        assertThat(lines.get(0)).endsWith(".").doesNotContain("\033");
    }

    @Test
    void aBareHexadecimalNumberInAnExpressionIsExplained() {
        assertThat(debug("p [C000]")).containsExactly("There is no label 'C000'. For the number, write $C000.");
    }

    @Test
    void aTracesNameMayBeginAtTheHomeFolder() throws Exception {
        Path home = Folders.platform().home();

        assertThat(Folders.platform().typed("\"~/my run.log\"")).isEqualTo(home.resolve("my run.log"));
    }

    @Test
    void aScriptMayComeFromWindowsAndEndsWithQuitOrALimit() {
        byte[] script = "\uFEFF# a note\r\n\r\n  PRINT 0x10 \r\nContinue\r\nq\r\np 2\r\n".getBytes(UTF_16LE);

        assertThat(debug(script, rom, "--frames=5")).hasSize(3).startsWith("$10", "Still running after 5 frames.");
    }

    @Test
    void stopsAtLdBbAndAnAlertEachTimeItComesByInEitherDirection() throws IOException {
        TinyRom.write(rom, "0603 40 05 20FD 00 DD");
        Files.writeString(folder.resolve("game.dbg"), "@debugfile 1\nMain+3 x b < 3: alert \"b is {b}\"\n");
        String soft = "$0152 Main+2: ld b, b";
        String alert = "$0153 Main+3: dec b";

        assertThat(debug("c; c; c; reverse; reverse; c; c; c"))
                .filteredOn(line -> !line.startsWith("Frame"))
                .containsExactly(
                        "Stopped by ld b, b", soft,
                        "[alert] b is 2", alert,
                        "[alert] b is 1", alert,
                        "[alert] b is 2", alert,
                        "Stopped by ld b, b", soft,
                        "[alert] b is 2", alert,
                        "[alert] b is 1", alert,
                        "The CPU locked up on the illegal opcode $DD at $0157.", "$0157 Main.loop+2: db $DD");
    }

    @Test
    void ldBbIsFoundAlsoInWhatRanWhileItDidNotStop() throws IOException {
        TinyRom.write(rom, "00 40 00 40");

        assertThat(debug("softbreak off; frame 2; softbreak on; reverse; reverse; c; c", rom, "--frames=3"))
                .filteredOn(line -> line.startsWith("$"))
                .map(line -> line.substring(0, 5))
                .containsExactly("$0154", "$0153", "$0151", "$0153", "$0154");
    }

    /** In turn: with a trace; after the stack was given up; with an interrupt that follows the return at once. */
    @ParameterizedTest
    @CsvSource({
        "CD0002 @0200 00 C9, s; trace LOG; n, $0153",
        "CD0002 @0200 00 C9, s 2; trace LOG; f, $0153",
        "CD0002 @0200 31FEFF CD1002 18FE @0210 00 C9, s 3; n, $0206",
        "3E01 E0FF E00F CD0002 @0200 FB C9 @0040 00 D9, b $201; c; n, $0159"
    })
    void nextAndFinishStayOutOfNewCalls(String code, String commands, String end) throws IOException {
        TinyRom.write(rom, code);

        assertThat(debug(commands.replace("LOG", folder.resolve("run.log").toString()), rom, "--frames=1"))
                .noneMatch(line -> line.startsWith("Still running"))
                .last(STRING)
                .startsWith(end);
    }

    @Test
    void aBootRomsCallsAndWritesAreSeen() throws IOException {
        byte[] code = HexFormat.of().parseHex("31FEFF" + "CD0D00" + "3E07" + "EA00C0" + "18FE" + "00C9");
        Path boot = Files.write(folder.resolve("boot.bin"), Arrays.copyOf(code, 0x100));

        assertThat(debug("s; n; w wScore; c; reverse wScore", rom, "--model=dmg", "--boot-rom", boot, "--frames=1"))
                .filteredOn(line -> line.startsWith("$"))
                .containsExactly("$0003: call $000D", "$0006: ld a, $07", "$000B: jr $000B", "$0008: ld [wScore], a");
    }

    @Test
    void anAddressIsNotCalledByTheLabelOfAnotherBank() throws IOException {
        Files.write(rom, Arrays.copyOf(CounterRom.of("BANKS", CounterRom.MBC5_BATTERY, 0), 0x10000));
        Files.writeString(folder.resolve("game.sym"), "01:4000 One\n02:4000 Two\n");

        assertThat(debug("p Two+1; p $4000; b Two; b $4000; x/$2 Two"))
                .containsExactly(
                        "$4001 Two+1", "$4000 One", "Breakpoint 1 at Two", "Breakpoint 2 at $4000", "$02:4000: 00 00");
    }

    @Test
    void strictStopsAtTheFaultsLineAgainAfterAReset() throws IOException {
        Path input = Files.writeString(folder.resolve("up.input"), "0 +up\n");

        assertThat(debug("c; reset; c", FAULTS, "--strict", "--input", input))
                .filteredOn(line -> line.startsWith("[unwritten]"))
                .hasSize(2);
    }

    @Test
    void linesOfCAreSteppedOverAndInto() {
        assertThat(debug("b faults.c:55; c; nl; nl; sl", FAULTS))
                .map(line -> line.replaceAll(".*\\((faults.*)\\).*", "$1"))
                .endsWith("faults.c:56", "faults.c:57", "faults.c:39");
    }

    @Test
    void aTraceHasALineForEachInstructionAndReplacesNoOtherFile() throws IOException {
        Path trace = folder.resolve("run.log");
        assertThat(debug("trace " + rom + "; trace " + trace + "; s 3; s; trace off; s")
                        .get(0))
                .contains("would be written over");

        assertThat(Files.readAllLines(trace))
                .hasSize(4)
                .contains("A:2B F:80 B:00 C:13 D:00 E:D8 H:01 L:4D SP:FFFE PC:0152 PCMEM:EA,00,C0,CD");
    }

    @Test
    void noSaveIsWritten() throws IOException {
        Files.write(rom, CounterRom.of("COUNTER", CounterRom.MBC5_BATTERY, 0));

        assertThat(debug("frame 2; set [A000] = 7; frame 200; p [$A000]")).endsWith("$07");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.gb", "game.sym");
    }
}
