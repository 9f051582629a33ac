package sixelboy.terminal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ^ is ESC. */
class InputParserTest {
    private static List<Event> parse(byte[] bytes, IntSupplier pieceSize) {
        List<Event> events = new ArrayList<>();
        var parser = new InputParser(events::add, events::add);
        for (int at = 0, size; at < bytes.length; at += size) {
            size = Math.min(bytes.length - at, pieceSize.getAsInt());
            parser.feed(bytes, at, size);
        }
        return events;
    }

    private static List<Event> parse(String input) {
        byte[] bytes = input.replace('^', '\033').getBytes(UTF_8);
        List<Event> whole = parse(bytes, () -> bytes.length);
        assertThat(parse(bytes, () -> 1)).as("byte by byte").isEqualTo(whole);
        return whole;
    }

    private static String describe(String input) {
        return parse(input).stream().map(Described::of).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            xX?é😀                     -> +X +Shift-X +? +É +😀
            ^[A^OB^[1;5C^[1;2D         -> +Up +Down +Ctrl-Right +Shift-Left
            ^OP^[15~^[24;3~^[1;2R^[[E  -> +F1 +F5 +Alt-F12 +Shift-F3 +F5
            ^[5~^[3~^[H^[4~^[Z         -> +PageUp +Delete +Home +End +Shift-Tab
            ^x^^[A                     -> +Alt-X +Escape +Up
            ^[I^[O                     -> focus blur
            ^[<0;3;2M^[<0;3;2m         -> PRESS/LEFT/2,1 RELEASE/LEFT/2,1
            ^[<35;9;9M^[<65;1;1M       -> MOVE/NONE/8,8 WHEEL_DOWN/NONE/0,0
            ^[0n^[?62;4c^[6;20;10t     -> reply[0n reply[?62;4c reply[6;20;10t
            ^P>|foot(1.13)^\\^[?7;1$y  -> replyP>|foot(1.13) reply[?7;1$y
            """)
    void readsWhatOrdinaryTerminalsSend(String input, String events) {
        assertThat(describe(input)).isEqualTo(events);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            ^[120u^[120;1:2u^[120;1:3u     -> +X =X -X
            ^[120;129u^[120;193:3u         -> +X -X
            ^[1;1:1C^[1;1:2C^[1;1:3C       -> +Right =Right -Right
            ^[13u^[27;1:3u^[127u^[15;1:3~  -> +Enter -Escape +Backspace -F5
            ^[57447;2u^[57447;1:3u         -> +Shift-RightShift -RightShift
            ^[99;5u                        -> +Ctrl-C
            ^[121::122;1;121u              -> +Y@Z
            ^[1103::122;1;1103u            -> +Я@Z
            ^[47:63;2;63u^[47;1:3u         -> +Shift-?@/ -/
            ^[57414u^[57419u^[57400u       -> +Enter +Up +1
            """)
    void readsTheKittyProtocol(String input, String events) {
        assertThat(describe(input)).isEqualTo(events);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            ^[88;45;120;1;0;1_^[88;45;120;0;0;1_     -> +X -X
            ^[88;45;120;1;32;1_^[88;45;88;0;160;1_   -> +X -X
            ^[38;72;0;1;256;1_^[38;72;0;0;256;1_     -> +Up -Up
            ^[13;28;13;1;0;1_^[27;1;27;1;0;1_        -> +Enter +Escape
            ^[16;54;0;1;16;1_^[16;42;0;0;0;1_        -> +Shift-RightShift -LeftShift
            ^[17;29;0;1;8;1_^[67;46;3;1;8;1_         -> +Ctrl-LeftCtrl +Ctrl-C
            ^[89;44;121;1;0;1_^[87;44;119;1;0;1_     -> +Y@Z +W@Z
            ^[81;16;64;1;9;1_                        -> +@@Q
            ^[112;59;;1_^[112;59_                    -> +F1 -F1
            ^[;;55357;1_^[;;56832;1_^[;;97;0_        -> +😀
            """)
    void readsWin32InputMode(String input, String events) {
        assertThat(describe(input)).isEqualTo(events);
    }

    @Test
    void controlCharactersAreKeys() {
        assertThat(describe("\r\t\177\b\022\003")).isEqualTo("+Enter +Tab +Backspace +Backspace +Ctrl-R +Ctrl-C");
    }

    @Test
    void textFollowsShiftAndCapsLock() {
        assertThat(parse("a^[97;2u^[97;65u^[97;5u^[65;30;65;1;128;1_^[101;1;233u"))
                .extracting(event -> ((KeyEvent) event).text())
                .containsExactly("a", "A", "A", "", "A", "é");
    }

    @Test
    void unknownSequencesAreDroppedWhole() {
        String longOne = "^[" + "1;".repeat(5000) + "A^]52;" + "x".repeat(5000) + "\007";
        assertThat(describe("^[99;1;2z^[?5;5A^[2 A^[200~^Pzx^\\^_abc^\\^[<66;1;1M^[Mxyz^[57358u" + longOne + "q"))
                .isEqualTo("+Q");
    }

    @Test
    void ctrlCEndsASequenceThatAltBeganByChance() {
        assertThat(describe("^Pabc\003^[12\003")).isEqualTo("+Ctrl-C +Ctrl-C");
    }

    @Test
    void anArrowIsBareUntilTheTerminalHasPromisedReleases() {
        List<Event> bare = new ArrayList<>();
        byte[] bytes = "\033[A\033[?1u\033[B\033[?31u\033[C".getBytes(UTF_8);
        new InputParser(event -> {}, bare::add).feed(bytes, 0, bytes.length);
        assertThat(bare).extracting(Described::of).containsExactly("+Up", "+Down");
    }

    @Test
    void anyBytesParseTheSameHoweverTheyAreSplitAndLeaveTheQueueConsistent() {
        String[] pieces = "^ ^[ ^[ ^O ^P ^] ^\\ ; ; : 1 3 13 120 57441 9999999999 u _ ~ A M R < ? é".split(" ", -1);
        for (int seed = 0; seed < 2000; seed++) {
            var random = new Random(seed);
            var noise = new ByteArrayOutputStream();
            for (int i = 0; i < 80; i++) {
                noise.writeBytes(pieces[random.nextInt(pieces.length)]
                        .replace('^', '\033')
                        .getBytes(UTF_8));
                if (random.nextInt(8) == 0) {
                    noise.write(random.nextInt(256));
                }
            }
            noise.writeBytes("\033[O".getBytes(UTF_8));
            List<Event> whole = parse(noise.toByteArray(), () -> Integer.MAX_VALUE);
            assertThat(parse(noise.toByteArray(), () -> 1 + random.nextInt(5))).isEqualTo(whole);
            assertThat(whole).as("seed %d", seed).endsWith(new Event.Focus(false));

            var queue = new InputQueue();
            whole.forEach(queue::post);
            int down = 0;
            for (Event event; (event = queue.poll()) != null; ) {
                if (event instanceof KeyEvent key) {
                    assertThat(key.text().chars().noneMatch(Character::isISOControl))
                            .isTrue();
                    down += key.action() == KeyEvent.Action.PRESS
                            ? 1
                            : key.action() == KeyEvent.Action.RELEASE ? -1 : 0;
                }
            }
            assertThat(down).as("seed %d", seed).isZero();
        }
    }
}
