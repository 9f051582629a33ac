package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.session.BriefSession;
import sixelboy.terminal.session.ModelConsole;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Screenshot;

class InlineTerminalTest {
    private static final int RED = 0xFFFF0000;
    private static final Profile TEXT_ONLY = Profile.FOOT.replying("[c", "[?62;22c");

    private ModelConsole console;

    @Test
    void aPictureGoesAtTheCursorAndAllIsPutBack() throws IOException {
        try (InlineTerminal terminal = open(Profile.XTERM.withMode(80, true))) {
            assertThat(console.terminal.changedModes()).containsExactly(80);
            terminal.show(20, 30, filled(20 * 30, RED));
        }

        assertThat(console.terminal.screenshot().find(new Screenshot(20, 30, (x, y) -> 0xFF0000)))
                .hasValue(new Screenshot.Point(0, 13));
        assertThat(console.terminal.lines()).startsWith("before");
        assertThat(console.terminal.cursor()).isEqualTo(new Screenshot.Point(1, 5));
        assertThat(console.terminal.changedModes()).isEmpty();
        assertThat(console.isAsFound()).isTrue();
    }

    @Test
    void aLargePhotoIsShrunkToTheWindowAndToTheRegisters() throws IOException {
        int[] noise = new Random(1).ints(900 * 300).map(rgb -> rgb | 0xFF808080).toArray();
        try (InlineTerminal terminal = open(Profile.XTERM.replying("[?1;1;0S", "[?1;0;16S"))) {
            terminal.show(900, 300, noise);
        }

        Screenshot shown = console.terminal.screenshot().crop(0, 13, 240, 80);
        assertThat(IntStream.range(0, 240 * 80)
                        .map(at -> shown.rgb(at % 240, at / 240))
                        .distinct())
                .hasSizeBetween(8, 16)
                .doesNotContain(0);
        assertThat(console.terminal.cursor().y()).isEqualTo(2 + 7);
        assertThat(console.terminal.images()).isOne();
    }

    @Test
    void clearPartsAreLeftAloneInSixelInTmuxAndInBlocks() throws IOException {
        Profile tmux = Profile.FOOT.replying("[>0q", "P>|tmux 3.4\033\\");
        for (Profile profile : new Profile[] {Profile.FOOT, tmux, TEXT_ONLY}) {
            try (InlineTerminal terminal = open(profile.replying("]11;?", "]11;rgb:00/ff/00\033\\"))) {
                terminal.show(4, 2, new int[] {0, 0, RED, RED, 0, 0, RED, RED});
            }

            // The model's own background is black, so the green that it claims shows only where it was painted.
            ModelTerminal model = console.terminal;
            assertThat(model.screenshot().find(new Screenshot(2, 2, (x, y) -> 0xFF0000)))
                    .isPresent();
            assertThat(model.screenshot().find(new Screenshot(1, 1, (x, y) -> 0x00FF00)))
                    .isEmpty();
        }
    }

    @Test
    void pixelArtIsEnlargedAsFarAsFits() throws IOException {
        try (InlineTerminal terminal = open(Profile.XTERM)) {
            terminal.show(new IndexedImage(70, 10, 0xFF0000), 5);
        }

        assertThat(console.terminal
                        .screenshot()
                        .find(new Screenshot(211, 31, (x, y) -> x < 210 && y < 30 ? 0xFF0000 : 0)))
                .isPresent();
    }

    @Test
    void picturesOfAnyShapeStayWithinAWindowOfAnySize() throws IOException {
        var random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int rows = 1 + random.nextInt(12);
            int width = 1 + random.nextInt(1 << random.nextInt(10));
            int height = 1 + random.nextInt(1 << random.nextInt(10));
            console = new ModelConsole(round % 2 == 0 ? Profile.FOOT : TEXT_ONLY, 1 + random.nextInt(50), rows);
            try (var terminal = new InlineTerminal(BriefSession.open(console, Map.of()))) {
                int scrolls = console.terminal.scrolls();
                terminal.show(width, height, random.ints((long) width * height).toArray());
                assertThat(console.terminal.scrolls()).isEqualTo(scrolls);
                assertThat(console.terminal.cursor().y() > 1).isEqualTo(rows > 1);
            }
        }
    }

    @Test
    void badPixelsLeaveTheTerminalAsItWas() {
        assertThatIllegalArgumentException().isThrownBy(() -> {
            try (InlineTerminal terminal = open(Profile.FOOT)) {
                terminal.show(2, 2, new int[3]);
            }
        });
        assertThat(console.isAsFound()).isTrue();
    }

    private InlineTerminal open(Profile profile) throws IOException {
        console = new ModelConsole(profile, 40, 16);
        console.terminal.write("before\r\n");
        return new InlineTerminal(BriefSession.open(console, Map.of()));
    }

    private static int[] filled(int length, int argb) {
        return IntStream.generate(() -> argb).limit(length).toArray();
    }
}
