package sixelboy.app.play.game;

import sixelboy.core.Frame;

/** The ways to lay out two screens in one picture, the best first. */
public enum PairLayout {
    APART(Frame.WIDTH + PairLayout.GAP, 0),
    TOUCHING(Frame.WIDTH, 0),
    STACKED(0, Frame.HEIGHT + PairLayout.GAP);

    private static final int GAP = 4;

    // Where the second screen begins.
    final int x;
    final int y;

    PairLayout(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public int width() {
        return x + Frame.WIDTH;
    }

    public int height() {
        return y + Frame.HEIGHT;
    }
}
