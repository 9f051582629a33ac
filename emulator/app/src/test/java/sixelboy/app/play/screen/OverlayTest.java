package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.GameStatus;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.screen.Status.Rates;
import sixelboy.app.shared.look.Painter;
import sixelboy.core.Model;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.theme.Role;

class OverlayTest extends ScreenSandbox {
    private static final Status PLAYING = status("AFTERGLOW", Motion.NORMAL, OptionalInt.empty());

    private long now;
    private final Messages messages = new Messages(() -> now);
    private final Overlay overlay = new Overlay(this, menus, messages);

    private static Status status(String title, Motion motion, OptionalInt lockedAt) {
        var game = new GameStatus(Model.CGB, false, 1, 42, false, lockedAt, Painter.newImage());
        return new Status(List.of(title), game, motion, false, Cable.NONE, null, 1, false);
    }

    private static String drawn(int columns, int rows, BiConsumer<Rect, Canvas> drawing) {
        var buffer = new CellBuffer(columns, rows);
        drawing.accept(buffer.area(), canvasOn(buffer));
        return text(buffer);
    }

    /** A picture of 54 columns at the left of a window of 80, with so many rows above and below it. */
    private String around(int above, int rows, int below, boolean withSide, Status status) {
        cells = new CellBuffer(80, above + rows + below);
        canvas = canvasOn(cells);
        Rect side = withSide ? new Rect(57, above, Overlay.SIDE_COLUMNS, rows) : Rect.EMPTY;
        overlay.draw(cells.area(), new Rect(1, above, 54, rows), side, canvas, status);
        return text(cells);
    }

    private String oneRow(Status status) {
        return around(0, 1, 1, false, status);
    }

    @Test
    void withASidePanelTheKeysAreThereAlone() {
        assertThat(around(1, 20, 2, true, status("AFTERGLOW", Motion.PAUSED, OptionalInt.empty())))
                .isEqualTo("""
                ╭─ AFTERGLOW ───────────────────────── Game Boy Color ─╮ ╭─ Game ──────────────╮
                │                                                      │ │ Move        ← ↑ ↓ → │
                │                                                      │ │ A                 X │
                │                   ╭─────────────╮                    │ │ B                 Z │
                │                   │  ▌▌ Paused  │                    │ │ Start         Enter │
                │                   ╰─────────────╯                    │ │ Select    Backspace │
                │                                                      │ ├─ Time ──────────────┤
                │                                                      │ │ Pause             P │
                │                                                      │ │ Rewind            R │
                │                                                      │ │ Fast-forward    Tab │
                │                                                      │ ├─ States ────────────┤
                │                                                      │ │ Save state       F5 │
                │                                                      │ │ Load state       F8 │
                │                                                      │ │ States           F6 │
                │                                                      │ ├─ Capture ───────────┤
                │                                                      │ │ Screenshot      F12 │
                │                                                      │ ├─ More ──────────────┤
                │                                                      │ │ Menu            Esc │
                │                                                      │ │ Open a game       O │
                │                                                      │ │ Help             F1 │
                │                                                      │ │ Quit         Ctrl+C │
                ╰───────────────────────────────────────────── Slot 1 ─╯ ╰─────────────────────╯
                """);
    }

    @Test
    void withoutOneTheyAreUnderThePictureOrInItsEdge() {
        var rates = new Rates(100, 60, 1_240_000);
        var busy = new Status(List.of("UCITY"), PLAYING.game(), Motion.BACKWARDS, false, Cable.NONE, rates, 1, false);
        assertThat(around(1, 1, 2, false, busy) + oneRow(PLAYING)).isEqualTo("""
                ╭─ UCITY ───────────────────────────── Game Boy Color ─╮
                │                                                      │
                ╰───── Slot 1 ─ 100%  60 fps  1.2 MB/s ─ «« 42 s left ─╯
                 X A   Z B   Enter Start   R Rewind   F1 Help   Esc Menu
                │                                                      │
                ╰─ AFTERGLOW ─ X A ─ Z B ─ Esc Menu ────────── Slot 1 ─╯
                """);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 1", "1, 1", "1, 2", "4, 5"})
    void aMessageIsShownOnceAndWholeHoweverLittleRoomIsLeft(int above, int below) {
        messages.info("State 2 saved");
        assertThat(around(above, 21, below, true, PLAYING)).containsOnlyOnce("State 2 saved");
        messages.warn("Cannot write " + "a long name ".repeat(12) + "at all");
        assertThat(around(above, 21, below, true, PLAYING))
                .containsOnlyOnce("Cannot write")
                .contains("at all");
    }

    @Test
    void aMessageInTheEdgeLeavesTheStatusWhatRoomThereIs() {
        messages.info("State 2 saved");
        assertThat(oneRow(status("X", Motion.FAST, OptionalInt.empty()))).contains("State 2 saved", "Slot 1", "Fast");
    }

    @Test
    void messageTakesThePlaceOfTheKeysForAWhile() {
        messages.info("Volume 50%");
        messages.info("Volume 60%");
        assertThat(around(1, 1, 9, false, PLAYING)).contains("Volume 60%").doesNotContain("Menu", "50%");
        now += TimeUnit.SECONDS.toNanos(4);
        assertThat(around(1, 1, 9, false, PLAYING)).contains("Esc Menu").doesNotContain("Volume");
    }

    @Test
    void aFailureReplacesASuccessIsNotGreenAndIsNotKeptForTheExit() {
        messages.info("State 2 saved");
        messages.decline("State 3 is empty");
        assertThat(messages.current()).singleElement().returns(Role.WARNING, Messages.Message::role);
        assertThat(messages.warnings()).isEmpty();
    }

    @Test
    void warningOutlastsLaterMessagesAndIsKeptForTheExit() {
        messages.warn("The disk is full");
        messages.offer("Press J to resume");
        messages.info("Volume 50%");
        now += TimeUnit.SECONDS.toNanos(4);
        assertThat(oneRow(PLAYING)).contains("The disk is full");
        assertThat(messages.warnings()).containsExactly("The disk is full");
    }

    @ParameterizedTest
    @CsvSource({"Save state, save-state", "Help, help", "↓, down", "Slot 1, states", "Paused, pause"})
    void whatNamesAnActionDoesItOnAClick(String text, String action) {
        around(1, 20, 2, true, status("X", Motion.PAUSED, OptionalInt.empty()));
        clickAsDrawn(text);
        assertThat(done).containsExactly(action);
    }

    @Test
    void aSmallPictureHasTheRatesUnderItAndSteppingLeavesItUncovered() {
        var rates = new Rates(100, 8, 99_000);
        var status = new Status(List.of("X"), PLAYING.game(), Motion.PAUSED, true, Cable.NONE, rates, 1, false);
        overlay.draw(cells.area(), new Rect(30, 1, 16, 8), Rect.EMPTY, canvas, status);
        assertThat(cells.lines().get(9)).contains("─ Paused ─");
        assertThat(text(cells)).containsOnlyOnce("Paused").contains("100%  8 fps  99 kB/s", "Slot 1", "Esc Menu");
    }

    @Test
    void lockedCpuIsNamedWithItsAddress() {
        assertThat(oneRow(status("X", Motion.NORMAL, OptionalInt.of(0x1A3))))
                .contains("The CPU is locked: illegal opcode at $01A3");
    }

    @Test
    void controlCharactersInATitleOrMessageAreNotSent() {
        messages.warn("a\u001B]0;b\u0007");
        assertThat(around(1, 1, 2, false, status("\u001B[2J", Motion.NORMAL, OptionalInt.empty())))
                .contains("[2J", "]0;b")
                .doesNotContain("\u001B", "\u0007");
    }

    @Test
    void tooSmall() {
        String message =
                drawn(24, 8, (area, canvas) -> overlay.drawTooSmall(area, canvas, new Rect(0, 0, 27, 13), area));
        assertThat(message).isEqualTo("""
                The window is too small
                The game is paused until
                it has 27x13 cells. Now
                it has 24x8.
                Ctrl+C Quit
                """);
    }

    @Test
    void noSixel() {
        String offer = drawn(80, 2, (area, canvas) -> {
            overlay.drawAdvice(area.row(0), canvas, new Finding("This xterm has Sixel off.", "Start it as: xterm"));
            overlay.drawSixelOffer(area.row(1), canvas, () -> {});
        });
        assertThat(offer).isEqualTo("""
                This xterm has Sixel off. Start it as: xterm
                V opens such an xterm now, with a sharp picture
                """);
    }
}
