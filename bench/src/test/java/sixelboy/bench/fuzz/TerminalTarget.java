package sixelboy.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.InputParser;

/** Bytes from a terminal, which must give the same events however they are split. */
final class TerminalTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "x\033[A\033OP\033[15;5~\033[27;5;13~\u00E9\033a\033[[A\r\n",
                        "\033[?31u\033[120:88:120;2:3;120u\033[57441;1:1u\033[1;1:2A",
                        "\033[<0;10;20M\033[M abc\033[I\033[88;45;120;1;0;1_",
                        "\033[?62;4c\033[6;20;10t\033P>|xterm\033\\\033]11;rgb:0/0/0\007\033_Gi=1;OK\033\\")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void accept(byte[] input) {
        assertThat(parse(input, 1)).isEqualTo(parse(input, input.length));
    }

    private static List<Event> parse(byte[] input, int piece) {
        List<Event> events = new ArrayList<>();
        var parser = new InputParser(events::add, events::add);
        for (int at = 0; at < input.length; at += piece) {
            parser.feed(input, at, piece);
        }
        parser.giveUpOnEscape();
        return events;
    }
}
