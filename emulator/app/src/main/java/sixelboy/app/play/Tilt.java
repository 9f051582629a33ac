package sixelboy.app.play;

import sixelboy.core.Button;

/** Leans an MBC7 cartridge towards the held directions, gradually, so that a tap is a gentle tilt. */
final class Tilt {
    static final int BITS = 10;

    private static final int STEPS = 12;
    private static final int AXIS_BITS = BITS / 2;
    private static final int AXIS_MASK = (1 << AXIS_BITS) - 1;

    private int x;
    private int y;

    /** Moves on by one frame, and returns both axes in {@link #BITS} bits. */
    int follow(int buttons) {
        x += Integer.signum(goal(buttons, Button.LEFT, Button.RIGHT) - x);
        y += Integer.signum(goal(buttons, Button.UP, Button.DOWN) - y);
        return (y + STEPS) << AXIS_BITS | (x + STEPS);
    }

    static double x(int tilt) {
        return (double) ((tilt & AXIS_MASK) - STEPS) / STEPS;
    }

    static double y(int tilt) {
        return x(tilt >> AXIS_BITS);
    }

    private static int goal(int buttons, Button negative, Button positive) {
        return (buttons & positive.mask()) != 0 ? STEPS : (buttons & negative.mask()) != 0 ? -STEPS : 0;
    }
}
