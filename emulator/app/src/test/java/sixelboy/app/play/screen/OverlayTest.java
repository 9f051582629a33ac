package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.GameStatus;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.screen.Status.Rates;
import sixelboy.app.shared.look.Painter;
import sixelboy.core.Model;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.Finding;

class OverlayTest extends ScreenSandbox {
    private static final Status PLAYING = status("AFTERGLOW", Motion.NORMAL, OptionalInt.empty());

    private long now;
    private final Messages messages = new Messages(() -> now);
    private final Overlay overlay = new Overlay(this, menus, messages);

    private static Status status(String title, Motion motion, OptionalInt lockedAt) {
        var game = new GameStatus(Model.CGB, false, 1, 42, false, lockedAt, Painter.newImage());
        return new Status(title, game, motion, Cable.NONE, new Rates(100, 60, 1_240_000), 1, false);
    }

    private static String drawn(int columns, int rows, BiConsumer<Rect, Canvas> drawing) {
        var buffer = new CellBuffer(columns, rows);
        drawing.accept(buffer.area(), canvasOn(buffer));
        return text(buffer);
    }

    private String statusBar(int columns, int rows, Status status) {
        return drawn(columns, rows, (area, canvas) -> overlay.drawStatus(area, canvas, status));
    }

    @Test
    void statusInOneRowAndInTwo() {
        String both =
                statusBar(80, 1, PLAYING) + statusBar(64, 2, status("UCITY", Motion.BACKWARDS, OptionalInt.empty()));
        assertThat(both).isEqualTo("""
                AFTERGLOW  100%  60 fps  1.2 MB/s  X A   Z B   Enter Start   R Rewind   Esc Menu
                UCITY  «« 42 s left                       100%  60 fps  1.2 MB/s
                X A   Z B   Enter Start   R Rewind   F1 Help   Esc Menu
                """);
    }

    @Test
    void messageTakesThePlaceOfTheKeysForAWhile() {
        messages.info("State 2 saved");
        assertThat(statusBar(80, 1, PLAYING))
                .contains("60 fps", "State 2 saved")
                .doesNotContain("Menu");
        now += TimeUnit.SECONDS.toNanos(4);
        assertThat(statusBar(80, 1, PLAYING)).contains("Esc Menu").doesNotContain("saved");
    }

    @Test
    void warningOutlastsLaterMessagesAndIsKeptForTheExit() {
        messages.warn("The disk is full");
        messages.offer("Press J to resume");
        messages.info("Volume 50%");
        now += TimeUnit.SECONDS.toNanos(4);
        assertThat(statusBar(80, 1, PLAYING)).contains("The disk is full");
        assertThat(messages.warnings()).containsExactly("The disk is full");
    }

    @Test
    void lockedCpuIsNamedWithItsAddress() {
        assertThat(statusBar(80, 1, status("X", Motion.NORMAL, OptionalInt.of(0x1A3))))
                .contains("The CPU is locked: illegal opcode at $01A3");
    }

    @Test
    void controlCharactersInATitleOrMessageAreNotSent() {
        messages.warn("a\u001B]0;b\u0007");
        assertThat(statusBar(80, 2, status("\u001B[2J", Motion.NORMAL, OptionalInt.empty())))
                .contains("[2J", "]0;b")
                .doesNotContain("\u001B", "\u0007");
    }

    @Test
    void sidePanel() {
        messages.info("Volume 50%");
        messages.info("Volume 60%");
        messages.offer("Press J to resume (5 minutes ago)");
        String panel = drawn(Overlay.SIDE_COLUMNS, 23, (area, canvas) -> overlay.drawSidePanel(area, canvas, PLAYING));
        assertThat(panel).isEqualTo("""
                ┌─ Game Boy Color ─────┐
                │ Move          Arrows │
                │ A                  X │
                │ B                  Z │
                │ Start          Enter │
                │ Select     Backspace │
                │                      │
                │ Rewind             R │
                │ Fast-forward     Tab │
                │ Pause              P │
                │ Save state        F5 │
                │ Load state        F8 │
                │                      │
                │ Menu             Esc │
                │ Help              F1 │
                │ Quit          Ctrl+C │
                │                      │
                │ State slot         1 │
                └──────────────────────┘
                 Volume 60%
                 Press J to resume (5
                 minutes ago)
                """);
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
