package sixelboy.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.Wording;
import sixelboy.testkit.Finished;

/** Messages in a ROM, and debugfiles. */
class DebugMessagesTest {
    /** Counts in B and at wCount, and sleeps for a frame in each turn. */
    private static final String COUNTER = "0600 2100C0 3E01 E0FF 04 70 AF E00F 76 00 18F7";

    @TempDir
    Path folder;

    /** Each follows code that sets A to $2A, HL to $C000 and the byte there to 7, with the zero flag set. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A=%A% HL=%hl% %A+1%            | A=2A HL=C000 2B
            %(HL)% %($C000)% %(wCount)%    | 07 07 07
            %ZERO%same;other; %CY%         | same 0
            %A<10%few;many;                | many
            100% of %ROMBANK%, 5%          | 100% of 01, 5%
            %ALLREGS%                      | AF=2A80 BC=0013 DE=00D8 HL=C000 SP=FFFE PC=0158
            """)
    void fieldsAreFilledIn(String text, String printed) throws IOException {
        assertThat(succeed(
                        "test", rom("AF 3E2A 2100C0 3607 " + message(text)), "--frames=1", "--expect-message", printed))
                .contains("Frame 1 says: " + printed + System.lineSeparator());
    }

    @Test
    void oneNopMeasuresAsTwoAsGbdkExpects() throws IOException {
        succeed(
                "test",
                rom(message("%ZEROCLKS%") + " 00 " + message("took %-8+LASTCLKS%.")),
                "--until-message=took 0002.");
    }

    @Test
    void textMayBeElsewhereOrAFormatOfPrintf() throws IOException {
        String code = "52 1808 6464 0100 0040 0100 210003 110004 52 1804 6464 0002 @4000 " + hex("far\033")
                + "00 @0300 " + hex("%d %u %hd %hx %04X %c %s%%") + "00 @0400 FFFF FFFF FE AB 1F00 4100 0005 @0500 "
                + hex("ok") + "00";

        assertThat(succeed("test", rom(code), "--until-message=far"))
                .contains("says: far\\x1B", "says: -1 65535 -2 ab 001F A ok%");
    }

    @Test
    void whatOnlyLooksLikeAMessageIsNone() throws IOException {
        Path rom = rom("52 1804 6464 0900 52 1805 6465 0000 41");

        assertThat(sixelboy("test", rom, "--frames=2", "--expect-message=A").out())
                .contains("FAIL", "The ROM gave no messages.");
        assertThat(refusal("test", rom, "--until-message=")).contains("any ROM would pass");
    }

    @Test
    void dumpPrintsMessagesAndStopsAtAGoal() throws IOException {
        Path rom = rom(COUNTER);
        debugfile("Loop x: message \"turn {b}\"");
        Path state = folder.resolve("a.state");

        assertThat(sixelboy("dump", rom, "--until-message=turn 3", "-o", state).err())
                .contains("says: turn 0", "says: turn 3")
                .doesNotContain("turn 4");
        succeed("test", rom, "--state", state, "--until-label=Loop", "--expect-memory=wCount=04");

        Finished missed =
                sixelboy("dump", rom, "--no-dbg", "--until-label=0300", "--frames=5", "-o", folder.resolve("a.gif"));
        assertThat(missed.status()).isOne();
        assertThat(missed.err()).hasLineCount(1).contains("Timed out");
        assertThat(folder.resolve("a.gif")).isNotEmptyFile();
    }

    @Test
    void anAssertionInAnIncludedFileFailsTheRunAndExplainsItself() throws IOException {
        Path rom = rom(COUNTER);
        Files.writeString(
                Files.createDirectory(folder.resolve("obj")).resolve("main.dbg"),
                "@debugfile 1.0.0\nLoop+1 x !(b != 5): alert \"b is {b}\"\n");
        debugfile("@include \"obj/main.dbg\"");

        succeed("test", rom, "--frames=3");
        Finished failed = sixelboy("test", rom, "--frames=9");

        assertThat(failed.status()).isOne();
        assertThat(failed.out()).contains("[alert] b is 5", "At $015A Loop+1", "inc b");
        succeed("test", rom, "--frames=9", "--no-dbg", "--expect-memory=0150=06");
    }

    /** A / stands for a line break. The counter makes four turns. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            wCount w b > 1: message "{[wCount]}>{b}"                               | 1>2 2>3 3>4
            $FF0F--$FF10,$C000++1 rw b = 1: message "{target,4$}:{op}"             | C000:1 FF0F:1
            Loop xx: message "{pc,$}"; disable                                     | 160
            @var _n 10 / Loop x: / set _n := _n + b; / message "{_n}"              | 10 11 13 16
            Loop x: if b & 1; message "odd"; else; message "even"                  | even odd even odd
            Loop x b < 2: skip 1; message "no"; message "yes"; done; message "no"  | yes yes
            @group g / Loop xd: message "{b}" / @endgroup / Loop x b = 1: enable g | 2 3
            @str one "1st" / Loop x b < 3: message "<{b::one:}>{:q}"               | <>" <1st>" <>"
            @ifemu bgb / @error "no" / @else ifdef Loop / @radix 16 / Loop x b = 0: message "{0FF}" | FF
            @sym Far 2:$4000 / Loop xs b = 0: message "{&&Far} {-1 >> 4} {5,3+} {5,%}" | 2 -1 +005 101
            Loop x b = 0: message "{1 << 2 + 1} {7 / 0} {-1 ** 2} {[$150!],$} {[$150?],$}" | 5 0 1 6 600
            """)
    void actionsDoWhatTheySay(String lines, String messages) throws IOException {
        debugfile(lines.replaceAll(" / (?!0)", "\n"));

        assertThat(sixelboy("dump", rom(COUNTER), "--frames=4", "-o", folder.resolve("a.png"))
                        .err()
                        .replaceAll("Frame . says: ", "")
                        .lines()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(messages);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Lop x: break                | has no label 'Lop'
            Loop q: break               | 'q' is not a flag
            Loop x b +: break           | Expected a number, a name or a bracket
            Loop+b x: break             | must be a constant
            Loop x: shout "a"           | 'shout' is not a command
            Loop x: message "{b"        | not closed
            Loop x: set _n := 1         | no @var '_n'
            $10--$5 r: break            | is empty
            @include "a.dbg"            | includes itself
            @debugfile 2                | version 1
            """)
    void aMistakeGivesFileLineAndCause(String line, String cause) throws IOException {
        debugfile(line);

        assertThat(refusal("test", rom(COUNTER), "--frames=1")).contains("a.dbg, line 2: ", cause);
    }

    @Test
    void whatIsNotSupportedIsSaidAndAnotherFormatIsLeftAlone() throws IOException {
        Path rom = rom(COUNTER);
        debugfile("Loop x: reset\nwCount w value = 3: alert \"three\"");
        assertThat(succeed("test", rom, "--frames=9"))
                .contains("line 2: This action is left out", "the value of a write");

        Path other = Files.writeString(folder.resolve("a.dbg"), "version\tmajor=2,minor=0\n");
        succeed("test", rom, "--until-label=Loop");
        assertThat(refusal("test", rom, "--until-label=Loop", "--dbg", other)).contains("not a debugfile");
    }

    private Path rom(String code) throws IOException {
        Files.writeString(folder.resolve("a.sym"), "00:0159 Loop\n00:C000 wCount\n");
        return TinyRom.write(folder.resolve("a.gb"), code);
    }

    private void debugfile(String lines) throws IOException {
        Files.writeString(folder.resolve("a.dbg"), "@debugfile 1\n" + lines + "\n");
    }

    private static String message(String text) {
        return "52 18" + Wording.hex(text.length() + 4, 2) + " 6464 0000 " + hex(text);
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(UTF_8));
    }
}
