package sixelboy.terminal.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.Reply;

/** The replies were recorded from the terminals, but for those of Ghostty and the Windows console. */
class FamilyTest {
    private static Capabilities after(Map<String, String> environment, String replies) {
        var probe = new Probe(environment, () -> true);
        for (String reply : replies.split(" ", -1)) {
            probe.accept(new Reply(reply));
        }
        return probe.capabilities();
    }

    @ParameterizedTest
    @CsvSource({
        "P>|XTerm(379) [>41;379;0c [?64;1;2c, XTERM, BLOCKS, HALVES, true",
        "P>|foot(1.13.1) [>1;011301;0c [?62;4;22c, FOOT, SIXEL, SEXTANTS, true",
        "P>|foot(1.21.0) [>1;012100;0c [?62;4;22c, FOOT, SIXEL, OCTANTS, true",
        "[>24;279;0c [?63;1;2;3;4;6c, MLTERM, SIXEL, HALVES, true",
        "P>|kitty(0.26.5) [>1;4000;26c _Gi=31;OK [?62;c, KITTY, KITTY, SEXTANTS, true",
        "P>|kitty(0.41.1) [>1;4000;41c _Gi=31;OK [?62;c, KITTY, KITTY, OCTANTS, true",
        "P>|Konsole [>1;115;0c _Gi=31;OK [?62;1;4c, KONSOLE, KITTY, SEXTANTS, true",
        "[>0;276;0c [?62;4;9;22c, XTERM_JS, SIXEL, HALVES, true",
        "[>65;7006;1c [?65;1;9c, VTE, SEXTANTS, SEXTANTS, true",
        "P>|VTE(8001) [>61;8001;1c [?61;1;21;22;28c, VTE, OCTANTS, OCTANTS, true",
        "[>0;1700;1c [?6c, ALACRITTY, BLOCKS, HALVES, true",
        "[>0;2500;1c [?6c, ALACRITTY, SEXTANTS, SEXTANTS, true",
        "[>1;10;0c [?62c, MOSH, BLOCKS, HALVES, false",
        "P>|ghostty [>1;10;0c _Gi=31;OK [?62;22c, OTHER, KITTY, HALVES, true",
        "[>0;10;1c [?1;0c, OTHER, BLOCKS, HALVES, false",
        // Behind a multiplexer: the widths of a sextant and an octant, and the terminal outside.
        "P>|tmux [>84;0;0c [?1;2c [3;2R [4;2R, TMUX, BLOCKS, HALVES, true",
        "P>|tmux [>84;0;0c [?1;2c [3;2R [4;2R [>61;8001;1c, TMUX, OCTANTS, OCTANTS, true",
        "P>|tmux [>84;0;0c [?1;2c [3;2R [4;1R [>61;8001;1c, TMUX, SEXTANTS, SEXTANTS, true",
        "P>|tmux [>84;0;0c [?1;2c [3;1R [4;1R [>61;8001;1c, TMUX, BLOCKS, HALVES, true",
        "[>83;40900;0c [?1;2c [3;2R [4;2R [>1;4000;26c, SCREEN, SEXTANTS, SEXTANTS, false",
    })
    void eachTerminalGetsItsBestExactMethod(
            String replies, Family family, Graphics graphics, BlockShape blocks, boolean trueColour) {
        Capabilities terminal = after(Map.of(), replies);
        assertThat(terminal.family()).isEqualTo(family);
        assertThat(Graphics.AUTO.on(terminal)).isEqualTo(graphics);
        assertThat(terminal.finestBlocks()).isEqualTo(blocks);
        assertThat(terminal.trueColour()).isEqualTo(trueColour);
    }

    @Test
    void colortermIsBelievedExceptInScreen() {
        var inherited = Map.of("COLORTERM", "truecolor");
        assertThat(after(inherited, "[>1;10;0c [?62c").trueColour()).isTrue();
        assertThat(after(inherited, "[>83;40900;0c [?1;2c").trueColour()).isFalse();
    }

    @Test
    void theBackgroundIsReadWhateverItsDigits() {
        assertThat(after(Map.of(), "]11;rgb:2323/f/a5c [?62c").background()).isEqualTo(0x23FFA5);
    }
}
