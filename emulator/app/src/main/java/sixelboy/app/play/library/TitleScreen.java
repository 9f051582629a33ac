package sixelboy.app.play.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;

/**
 * Finds a game's title screen by running it unseen, with no button and no save. Logos are plain and soon gone, and
 * intros and demos move, so it is the picture with the most detail that stays in place for longest.
 */
final class TitleScreen {
    private static final int FRAMES_BETWEEN = 60;

    /** A look is taken each second. Few intros are longer. */
    private static final int MOST_LOOKS = 90;

    /** A game is taken to be waiting for the player once a logo's worth of detail has stood for so many looks. */
    private static final int WAITING_LOOKS = 20;

    private static final int LOGO_TILES = 30;
    private static final int TILE = 8;
    private static final int COLUMNS = Frame.WIDTH / TILE;
    private static final int TILES = COLUMNS * Frame.HEIGHT / TILE;
    private static final int FLAT = 0;

    private TitleScreen() {}

    /** Runs a console that was just switched on until it waits or is told to stop, and leaves it at its title. */
    static void goTo(GameBoy console, BooleanSupplier goesOn) {
        List<int[]> looks = new ArrayList<>();
        List<byte[]> snapshots = new ArrayList<>();
        do {
            console.setDrawing(false);
            console.runFrames(FRAMES_BETWEEN - Emulation.FRAMES_DRAWN_EARLY);
            console.setDrawing(true);
            console.runFrames(Emulation.FRAMES_DRAWN_EARLY);
            int[] tiles = tilesOf(console.frame());
            int last = looks.size() - 1;
            if (last >= 0 && Arrays.equals(tiles, looks.get(last))) {
                snapshots.add(snapshots.get(last));
            } else {
                snapshots.add(new byte[console.snapshotSize()]);
                console.snapshot(snapshots.get(last + 1));
            }
            looks.add(tiles);
        } while (looks.size() < MOST_LOOKS
                && !isWaiting(looks)
                && console.lockedAt().isEmpty()
                && goesOn.getAsBoolean());
        console.restore(snapshots.get(mostLasting(looks)));
    }

    private static boolean isWaiting(List<int[]> looks) {
        int[] latest = looks.get(looks.size() - 1);
        return looks.size() >= WAITING_LOOKS
                && looks.subList(looks.size() - WAITING_LOOKS, looks.size()).stream()
                        .allMatch(look -> sharedDetail(look, latest) >= LOGO_TILES);
    }

    private static int mostLasting(List<int[]> looks) {
        int best = 0;
        int bestScore = -1;
        for (int look = 0; look < looks.size(); look++) {
            int score = 0;
            for (int[] other : looks) {
                score += sharedDetail(looks.get(look), other);
            }
            if (score > bestScore) {
                best = look;
                bestScore = score;
            }
        }
        return best;
    }

    private static int sharedDetail(int[] one, int[] other) {
        int shared = 0;
        for (int tile = 0; tile < TILES; tile++) {
            shared += one[tile] != FLAT && one[tile] == other[tile] ? 1 : 0;
        }
        return shared;
    }

    /** A checksum for each square of the screen, or {@link #FLAT} if it has one colour. */
    private static int[] tilesOf(Frame frame) {
        int[] tiles = new int[TILES];
        for (int tile = 0; tile < TILES; tile++) {
            int left = tile % COLUMNS * TILE;
            int top = tile / COLUMNS * TILE;
            int first = frame.colour(left, top);
            int sum = 0;
            boolean flat = true;
            // Every other pixel tells enough.
            for (int y = 0; y < TILE; y++) {
                for (int x = y % 2; x < TILE; x += 2) {
                    int colour = frame.colour(left + x, top + y);
                    flat &= colour == first;
                    sum = 31 * sum + colour;
                }
            }
            tiles[tile] = flat ? FLAT : sum | 1 << 31;
        }
        return tiles;
    }
}
