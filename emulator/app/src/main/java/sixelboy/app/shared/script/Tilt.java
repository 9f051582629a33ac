package sixelboy.app.shared.script;

import sixelboy.core.Button;

/** How far an MBC7 cartridge leans to the right and towards the player, each from -1 to 1. */
public record Tilt(double x, double y) {
    public static final Tilt LEVEL = new Tilt(0, 0);

    private static final int STEPS = 12;

    /** Spares a start the record's own {@code equals}, whose first call takes 20 ms. */
    boolean isLevel() {
        return x == 0 && y == 0;
    }

    /** One frame further towards the held directions, so that a tap is a gentle tilt. */
    public Tilt towards(int buttons) {
        double nextX = step(x, buttons, Button.LEFT, Button.RIGHT);
        double nextY = step(y, buttons, Button.UP, Button.DOWN);
        return nextX == x && nextY == y ? this : new Tilt(nextX, nextY);
    }

    private static double step(double from, int buttons, Button negative, Button positive) {
        long goal = (buttons & positive.mask()) != 0 ? STEPS : (buttons & negative.mask()) != 0 ? -STEPS : 0;
        long now = Math.round(from * STEPS);
        return (double) (now + Long.signum(goal - now)) / STEPS;
    }
}
