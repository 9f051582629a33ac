package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.display.Simulation.MILLISECOND;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Style;
import sixelboy.terminal.session.Family;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Screenshot;

class PresenterTest {
    private static final String WHOLE_AT_2X = "\"1;1;320;288";

    @ParameterizedTest
    @CsvSource({"64, 30, 4", "50, 23, 3", "16, 9, 1"})
    void windowsTerminalShowsEveryFrameExactlyAndNeverScrolls(int columns, int rows, int scale) {
        var run = Simulation.windowsTerminal(Graphics.SIXEL, 256, columns, rows);
        assertThat(run.layout.scale()).isEqualTo(scale);
        var random = new Random(scale);
        for (int i = 0; i < 12; i++) {
            IndexedImage frame = Frames.withSprite(random.nextInt(160) - 4, i % 4 == 3 ? 140 : random.nextInt(144));
            run.show(frame);
            assertThat(run.shows(frame)).as("frame %d", i).isTrue();
        }
        assertThat(run.terminal.scrolls()).isZero();
        assertThat(run.writes)
                .hasSize(12)
                .allMatch(write -> write.contains("\033[?2026h") && write.contains("\033[?2026l"));
        assertThat(run.writes).filteredOn(write -> write.endsWith("\033[5n")).hasSize(3);
        assertThat(run.writes.get(5).length()).isLessThan(run.writes.get(0).length() / 3);
    }

    @ParameterizedTest
    @CsvSource({"MLTERM, true", "FOOT, false"})
    void onlyMltermGetsAByteToLoseAfterEachImage(Family family, boolean followed) {
        var run = new Simulation(Profile.FOOT, Simulation.fitting(Graphics.SIXEL, family, 256, Profile.FOOT, 80, 24));
        run.drawing = false;
        run.show(Frames.withSprite(0, 0));
        run.show(Frames.withSprite(90, 90));
        String[] afterImages = String.join("", run.writes).split("\033\\\\", -1);
        assertThat(List.of(afterImages).subList(1, afterImages.length))
                .hasSizeGreaterThan(1)
                .allMatch(rest -> rest.startsWith("\0") == followed);
    }

    @Test
    void aFrameOfAnotherSizeWaitsForItsLayout() {
        var run = Simulation.xterm(80, 24);
        run.show(Frames.withSprite(0, 0));
        int writes = run.writes.size();
        run.show(new IndexedImage(320, 144, 0xFF0000));
        run.pass(60 * Simulation.FRAME);
        assertThat(run.writes).hasSize(writes);

        run.mailbox.post(Simulation.fitting(Graphics.SIXEL, Family.XTERM, 1024, Profile.XTERM, 80, 24)
                .arrange(320, 144, 1, 0, 0));
        run.pass(Simulation.FRAME);
        assertThat(run.terminal.screenshot().find(Simulation.pixels(new IndexedImage(320, 144, 0xFF0000))))
                .isPresent();
    }

    @Test
    void aNewLayoutShowsTheLastFrameAgain() {
        var run = Simulation.xterm(80, 24);
        for (int x = 0; x < 5; x++) {
            run.show(Frames.withSprite(20 * x, 0));
        }
        run.mailbox.post(Simulation.fitting(Graphics.SIXEL, Family.XTERM, 1024, Profile.XTERM, 80, 24)
                .arrange(Simulation.WIDTH, Simulation.HEIGHT, 1, 0, 0));
        run.pass(Simulation.FRAME);
        assertThat(run.writes).last().asString().contains("\033[2J");
        assertThat(run.shows(Frames.withSprite(80, 0))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"SIXEL, XTERM", "SIXEL, OTHER", "SIXEL, TMUX", "KITTY, KITTY", "SEXTANTS, VTE"})
    void aFrameAllocatesNothing(Graphics graphics, Family family) {
        var run = new Simulation(Profile.XTERM, Simulation.fitting(graphics, family, 1024, Profile.XTERM, 80, 30));
        IndexedImage[] frames = {Frames.withSprite(0, 0), Frames.withSprite(40, 70), Frames.withSprite(9, 70)};
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] before = {0};
        long[] least = {Long.MAX_VALUE};
        // From posting a frame to its write. What follows is the simulation's own.
        run.onWrite = () -> least[0] = Math.min(least[0], threads.getCurrentThreadAllocatedBytes() - before[0]);
        for (int i = 0; i < 9; i++) {
            before[0] = threads.getCurrentThreadAllocatedBytes();
            run.show(frames[i % frames.length]);
        }
        assertThat(least[0]).isZero();
    }

    @Test
    void anEqualFrameCountsAsShownAndCostsNothing() {
        var run = Simulation.xterm(80, 24);
        for (int i = 0; i < 120; i++) {
            run.show(Frames.withSprite(0, 0));
        }
        assertThat(run.writes).hasSize(1);
        assertThat(run.meter.framesPerSecond(run.now)).isBetween(59.7, 59.8);
    }

    @Test
    void xtermGetsAWholePictureWithinHalfASecondOfAPatchAndAtOnceOnAPause() {
        var run = Simulation.xterm(80, 24);
        for (int i = 0; i < 40; i++) {
            run.show(Frames.withSprite(i, 0));
        }
        assertThat(run.writes).filteredOn(write -> write.contains(WHOLE_AT_2X)).hasSize(2);
        run.pass(100 * MILLISECOND);
        assertThat(run.writes).last().asString().contains(WHOLE_AT_2X);

        run.writes.clear();
        run.pass(60_000 * MILLISECOND);
        assertThat(run.writes).isEmpty();
    }

    @Test
    void xtermGetsAStillMarginOnceAndAgainWhenItMayHaveBeenUncovered() {
        var run = Simulation.xterm(80, 24);
        Fitting fitting = Simulation.fitting(Graphics.SIXEL, Family.XTERM, 1024, Profile.XTERM, 80, 24);
        run.mailbox.post(fitting.arrange(160, 144, 1, 0, 0).withMoving(new Region(30, 26, 90, 65)));
        for (int i = 0; i < 70; i++) {
            run.show(Frames.withSprite(40 + i, 40));
        }
        run.pass(1000 * MILLISECOND);
        assertThat(run.writes).filteredOn(write -> write.contains(WHOLE_AT_2X)).hasSize(1);
        assertThat(run.writes)
                .filteredOn(write -> write.contains("\"1;1;180;130"))
                .hasSize(3);
        assertThat(run.shows(Frames.withSprite(109, 40))).isTrue();

        run.mailbox.postUncovered();
        run.pass(100 * MILLISECOND);
        assertThat(run.writes).last().asString().contains(WHOLE_AT_2X);
    }

    @ParameterizedTest
    @EnumSource(names = {"OTHER", "XTERM_JS", "KONSOLE", "WEZTERM", "VTE"})
    void whereSixelPartsAreNotKnownToBeExactOnlyWholePicturesGo(Family family) {
        var run = new Simulation(Profile.XTERM, Simulation.fitting(Graphics.SIXEL, family, 256, Profile.XTERM, 80, 24));
        run.show(Frames.withSprite(0, 0));
        run.show(Frames.withSprite(1, 0));
        run.pass(1_000 * MILLISECOND);
        assertThat(run.writes).hasSize(2).allMatch(write -> write.contains(WHOLE_AT_2X));
    }

    @ParameterizedTest
    @CsvSource({"OTHER, 'i=1,s=320,v=288', false", "KONSOLE, 'i=1,s=320,v=13', false", "KITTY, 'i=1,s=320,v=13', true"})
    void kittyGraphicsGoInRowsOnlyWhereThatIsExact(Family family, String image, boolean deletesFirst) {
        var run = new Simulation(Profile.XTERM, Simulation.fitting(Graphics.KITTY, family, 256, Profile.XTERM, 80, 24));
        run.show(Frames.withSprite(0, 0));
        run.show(Frames.withSprite(1, 0));
        assertThat(run.writes.get(1)).contains(image).doesNotContain("i=9,");
        assertThat(run.writes.get(1).startsWith("\033_Ga=d,d=I,q=2,i=1\033")).isEqualTo(deletesFirst);
    }

    @Test
    void tmuxGetsWholePicturesPaddedToCellsAndBands() {
        var run = new Simulation(
                Profile.XTERM, Simulation.fitting(Graphics.SIXEL, Family.TMUX, 1024, Profile.XTERM, 80, 30));
        run.show(Frames.withSprite(0, 0));
        IndexedImage frame = Frames.withSprite(1, 0);
        run.show(frame);
        assertThat(run.writes).hasSize(2).allMatch(write -> write.contains("\"1;1;324;312"));
        assertThat(run.picture().find(Simulation.pixels(frame).scaled(2))).contains(new Screenshot.Point(0, 24));
        assertThat(run.picture().rgb(0, 23)).isEqualTo(Simulation.BACKGROUND);
        assertThat(run.picture().rgb(323, 311)).isEqualTo(Simulation.BACKGROUND);
    }

    @Test
    void whereTextMayNotWipeImagesAPreviewGoesByClearingTheScreen() {
        var run = new Simulation(
                Profile.XTERM, Simulation.fitting(Graphics.SIXEL, Family.KONSOLE, 256, Profile.XTERM, 80, 24));
        run.show(Frames.withSprite(0, 0));
        CellBuffer overlay = run.newOverlay();
        overlay.inset(new Rect(0, 0, 10, 4), new IndexedImage(16, 16, 0x00FF00));
        overlay.text(0, 23, "status", 9, Style.PLAIN);
        run.show(overlay);
        overlay.clear();
        overlay.text(0, 23, "status", 9, Style.PLAIN);
        run.show(overlay);
        assertThat(run.writes).last().asString().startsWith("\033[2J");
        assertThat(run.shows(Frames.withSprite(0, 0))).isTrue();
        assertThat(run.terminal.shows("status")).isTrue();
    }

    @Test
    void moreColoursThanRegistersStayExact() {
        var run = Simulation.windowsTerminal(Graphics.SIXEL, 256, 64, 30);
        IndexedImage frame = Frames.of((x, y) -> (y * 255 / 143) << 16 | (x / 16 * 28) << 8);
        run.show(frame);
        assertThat(run.shows(frame)).isTrue();
    }

    @Test
    void sixteenRegistersAreNeverExceeded() {
        var run = Simulation.windowsTerminal(Graphics.SIXEL, 16, 64, 30);
        run.show(Frames.of((x, y) -> y * 0x010101));
        assertThat(run.writes.get(0)).contains("#15;2;").doesNotContain("#16");
        assertThat(run.terminal.images()).isOne();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIXEL", "BLOCKS"})
    void aMenuStaysOnTopAndLeavesThePictureExact(Graphics graphics) {
        var run = Simulation.windowsTerminal(graphics, 256, 80, 24);
        run.show(Frames.withSprite(70, 60));
        Screenshot before = run.picture();

        CellBuffer overlay = run.newOverlay();
        Rect menu = run.layout.picture().centred(30, 14);
        overlay.fill(menu, ' ', Style.PLAIN);
        overlay.text(menu.x(), menu.y(), "Paused", 9, Style.PLAIN);
        overlay.inset(menu.inset(1, 1), new IndexedImage(16, 16, 0x00FF00));
        run.show(overlay);
        run.show(Frames.of((x, y) -> 0x0000FF));
        assertThat(run.terminal.shows("Paused")).isTrue();
        assertThat(run.picture().rgb(0, 0)).isEqualTo(0x0000FF);
        assertThat(run.picture().find(new Screenshot(99, 99, (x, y) -> 0x00FF00)))
                .isPresent();

        run.show(Frames.withSprite(70, 60));
        run.show(run.newOverlay());
        assertThat(run.picture().find(before)).isPresent();
        assertThat(run.terminal.shows("Paused")).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIXEL", "BLOCKS"})
    void aFadedPictureLeansToTheBackgroundAndComesBackExact(Graphics graphics) {
        var run = Simulation.windowsTerminal(graphics, 256, 80, 24);
        run.show(Frames.of((x, y) -> 0xFF6699));
        CellBuffer overlay = run.newOverlay();
        overlay.fadePicture();
        run.show(overlay);
        assertThat(run.picture().rgb(9, 9)).isEqualTo(0x706699);
        run.show(run.newOverlay());
        assertThat(run.picture().rgb(9, 9)).isEqualTo(0xFF6699);
    }

    @Test
    void aPictureThatLacksOnlyTheLastRowIsSqueezedAndLosesNoPixel() {
        var run = Simulation.xterm(80, 23);
        run.show(Frames.withSprite(0, 0));
        run.show(Frames.of((x, y) -> y % 2 == 0 ? 0xFF0000 : 0x0000FF));
        Screenshot shown = run.picture();
        assertThat(List.of(shown.width(), shown.height())).containsExactly(320, 286);
        assertThat(IntStream.range(1, 286).filter(y -> shown.rgb(319, y) != shown.rgb(319, y - 1)))
                .hasSize(Simulation.HEIGHT - 1);
        assertThat(run.terminal.scrolls()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIXEL", "BLOCKS"})
    void ofSeveralInsetsOnlyThoseThatChangeAreSentOrWiped(Graphics graphics) {
        var run = Simulation.windowsTerminal(graphics, 256, 80, 24);
        var kept = new IndexedImage(16, 16, 0xFF0000);
        CellBuffer overlay = run.newOverlay();
        overlay.inset(new Rect(0, 0, 16, 8), kept);
        overlay.inset(new Rect(20, 0, 16, 8), new IndexedImage(16, 16, 0x00FF00));
        overlay.inset(new Rect(40, 10, 16, 8), new IndexedImage(16, 16, 0x0000FF));
        run.show(overlay);
        assertThat(List.of(0xFF0000, 0x00FF00, 0x0000FF)).allMatch(rgb -> hasPatchOf(rgb, run));

        overlay.clear();
        overlay.inset(new Rect(20, 0, 16, 8), new IndexedImage(16, 16, 0xFFFF00));
        overlay.inset(new Rect(0, 0, 16, 8), kept);
        run.show(overlay);
        assertThat(List.of(0xFF0000, 0xFFFF00)).allMatch(rgb -> hasPatchOf(rgb, run));
        assertThat(List.of(0x00FF00, 0x0000FF)).noneMatch(rgb -> hasPatchOf(rgb, run));
        assertThat(run.writes).last().asString().doesNotContain(";2;100;0;0", ";2;255;0;0");
    }

    private static boolean hasPatchOf(int rgb, Simulation run) {
        return run.terminal
                .screenshot()
                .find(new Screenshot(99, 99, (x, y) -> rgb))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"64, 30, 4, 0xCC0000", "50, 23, 3, 0xCC0000", "40, 16, 2, 0xFF0000"})
    void aGridDarkensTheLastLineAndColumnOfLargePixels(int columns, int rows, int scale, int darker) {
        var run = Simulation.windowsTerminal(Graphics.SIXEL, 256, columns, rows);
        Profile profile = Profile.WINDOWS_TERMINAL_1_25;
        run.mailbox.post(Simulation.fitting(Graphics.SIXEL, Family.WINDOWS_TERMINAL, 256, profile, columns, rows)
                .arrange(Simulation.WIDTH, Simulation.HEIGHT, 1, 0, 0)
                .withGrid(true));
        run.show(Frames.of((x, y) -> 0));
        run.show(Frames.of((x, y) -> x == 77 && y == 33 ? 0xFF0000 : 0));
        var pixel = new Screenshot(scale, scale, (x, y) -> Math.max(x, y) == scale - 1 ? darker : 0xFF0000);
        assertThat(run.picture().find(pixel)).contains(new Screenshot.Point(77 * scale, 33 * scale));
    }

    @Test
    void textBesideThePictureSendsNoPicture() {
        var run = Simulation.xterm(80, 24);
        run.show(Frames.withSprite(0, 0));
        CellBuffer overlay = run.newOverlay();
        overlay.text(0, run.layout.below().y(), "60 fps", 9, Style.PLAIN);
        run.show(overlay);
        assertThat(run.writes).last().isEqualTo("\033[24;1H60 fps");
    }

    @Test
    void halfBlocksAreExactWhereThereIsRoom() {
        var run = Simulation.windowsTerminal(Graphics.BLOCKS, 256, 160, 73);
        run.show(Frames.withSprite(0, 0));
        IndexedImage frame = Frames.withSprite(31, 77);
        run.show(frame);
        assertThat(run.picture().find(Simulation.pixels(frame).scaled(10))).isPresent();
        assertThat(run.writes.get(1).length()).isLessThan(600);
    }

    @Test
    void lostAcknowledgementsDoNotStopThePictureForGood() {
        var run = Simulation.xterm(80, 24);
        run.losingAcks = true;
        run.show(Frames.withSprite(0, 0));
        run.losingAcks = false;
        run.show(Frames.withSprite(50, 50));
        assertThat(run.writes).hasSize(1);
        run.pass(5_000 * MILLISECOND);
        assertThat(run.shows(Frames.withSprite(50, 50))).isTrue();
    }
}
