package sixelboy.examples;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Button;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.core.ScreenObject;
import sixelboy.core.TileMap;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.session.Session;

/** Plays Afterglow in the terminal, until a key is pressed. Before each move it tries them all on a spare console. */
public final class AfterglowBot {
    private static final long NANOS_PER_FRAME = 1_000_000_000L * GameBoy.CLOCKS_PER_FRAME / GameBoy.CLOCKS_PER_SECOND;
    private static final int FRAMES_PER_MOVE = 8;
    private static final int FRAMES_AHEAD = 40;
    private static final List<List<Button>> MOVES = List.of(List.of(), List.of(Button.UP), List.of(Button.DOWN));

    // The bottom row of the second tile map has hearts on its left, and on its right a score that always ends in 0.
    private static final int STATUS_ROW = 17;
    private static final int HEART_COLUMNS = 4;
    private static final int FIRST_DIGIT = 14;
    private static final int LAST_DIGIT = 19;
    private static final int HEART_AFTER_ZERO = 10;
    private static final int SHOT_PALETTE = 1;

    private final GameBoy game;
    private final GameBoy spare;
    private final byte[] now;
    private int frames;

    AfterglowBot(byte[] rom) {
        game = new GameBoy(rom, Model.CGB);
        spare = new GameBoy(rom, Model.CGB);
        spare.setDrawing(false);
        now = new byte[game.snapshotSize()];
    }

    /** Plays one frame, and returns the console. */
    GameBoy play() {
        if (frames++ % FRAMES_PER_MOVE == 0) {
            // A fires. Pressed anew, it also starts a game.
            game.press(Button.A, FRAMES_PER_MOVE - 1);
            game.snapshot(now);
            List<Button> best = MOVES.stream()
                    .map(move -> Map.entry(move, worthOf(move)))
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
            best.forEach(button -> game.press(button, FRAMES_PER_MOVE));
        }
        game.runFrames(1);
        return game;
    }

    /** Hearts count most, then points, then being level with the nearest thing ahead. */
    private int worthOf(List<Button> move) {
        spare.restore(now);
        spare.press(Button.A);
        move.forEach(button -> spare.press(button, 2 * FRAMES_PER_MOVE));
        spare.runFrames(FRAMES_AHEAD);

        ScreenObject plane = spare.object(0);
        int offAim = spare.objectsOnScreen().stream()
                .filter(object -> object.x() > plane.x() + 24 && object.cgbPalette() != SHOT_PALETTE)
                .min(Comparator.comparingInt(ScreenObject::x))
                .map(target -> Math.abs(target.y() - plane.y()))
                .orElse(Math.abs(Frame.HEIGHT / 2 - plane.y()) / 32);
        return 100_000 * hearts(spare) + score(spare) - offAim;
    }

    static int hearts(GameBoy console) {
        TileMap map = console.tileMap(1);
        int heart = map.tile(LAST_DIGIT, STATUS_ROW) + HEART_AFTER_ZERO;
        return (int) IntStream.range(0, HEART_COLUMNS)
                .filter(column -> map.tile(column, STATUS_ROW) == heart)
                .count();
    }

    static int score(GameBoy console) {
        TileMap map = console.tileMap(1);
        int score = 0;
        for (int column = FIRST_DIGIT; column <= LAST_DIGIT; column++) {
            score = 10 * score + map.tile(column, STATUS_ROW) - map.tile(LAST_DIGIT, STATUS_ROW);
        }
        return score;
    }

    static byte[] rom() throws IOException {
        try (var in = Objects.requireNonNull(AfterglowBot.class.getResourceAsStream("afterglow.gb"))) {
            return in.readAllBytes();
        }
    }

    public static void main(String[] unused) throws IOException {
        if (!Session.isTerminal()) {
            System.err.println("The bot needs a terminal to play in.");
            System.exit(2);
        }
        var bot = new AfterglowBot(rom());
        var rgb = new int[Frame.PIXELS];
        try (var session = Session.open();
                var display = new Display(session, Graphics.AUTO, Frame.WIDTH, Frame.HEIGHT)) {
            display.arrange(0, 0, 4);
            for (long due = System.nanoTime(); ; due = Math.max(due + NANOS_PER_FRAME, System.nanoTime())) {
                LockSupport.parkNanos(due - System.nanoTime());
                Event event = session.input().poll();
                if (event instanceof KeyEvent || event instanceof Event.Close) {
                    return;
                } else if (event instanceof Event.Resize) {
                    display.arrange(0, 0, 4);
                }
                bot.play().frame().readRgb(rgb);
                display.showPicture(IndexedImage.ofRgb(Frame.WIDTH, Frame.HEIGHT, rgb));
            }
        }
    }
}
