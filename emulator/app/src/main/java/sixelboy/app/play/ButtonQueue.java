package sixelboy.app.play;

import java.util.Arrays;
import sixelboy.core.Button;

/**
 * Turns presses and releases, which come at any time, into the buttons that the game sees in each frame. Every press
 * reaches the game as a press of its own, and opposite directions never reach it together.
 */
final class ButtonQueue {
    /** Games that run at 30 frames a second read the buttons only every other frame. */
    private static final int SHORTEST_PRESS = 2;

    /** More presses than this, waiting their turn, would be felt as lag. */
    private static final int MOST_WAITING = 8;

    private static final int TURBO_PERIOD = 2 * SHORTEST_PRESS;
    private static final Button[] BUTTONS = Button.values();
    private static final int DIRECTIONS = 0x0F;

    private final int[] holders = new int[BUTTONS.length];
    private final int[] turboHolders = new int[BUTTONS.length];
    private final int[] framesOwed = new int[BUTTONS.length];
    private final Button[] waiting = new Button[MOST_WAITING];
    private int waitingCount;
    private int latestOnItsAxis;
    private int lastFrame;
    private int turboPhase;

    /** One more key or pad button holds this button. */
    synchronized void press(Button button) {
        if (holders[bitOf(button)]++ == 0) {
            tap(button);
        }
    }

    synchronized void release(Button button) {
        holders[bitOf(button)] = Math.max(0, holders[bitOf(button)] - 1);
    }

    /** Presses the button again and again until it is released. */
    synchronized void pressTurbo(Button button) {
        turboHolders[bitOf(button)]++;
        turboPhase = 0;
        tap(button);
    }

    synchronized void releaseTurbo(Button button) {
        turboHolders[bitOf(button)] = Math.max(0, turboHolders[bitOf(button)] - 1);
    }

    /** Forgets the presses that the game has not seen yet. */
    synchronized void dropTaps() {
        waitingCount = 0;
        Arrays.fill(framesOwed, 0);
    }

    /** The buttons of the next frame, as an OR of {@link Button#mask}. */
    synchronized int nextFrame() {
        int mustRise = startWaitingPresses();
        int down = 0;
        for (Button button : BUTTONS) {
            int index = bitOf(button);
            if (framesOwed[index] > 0) {
                framesOwed[index]--;
                down |= button.mask();
            } else if ((mustRise & button.mask()) == 0 && isHeld(index)) {
                down |= button.mask();
            }
        }
        turboPhase = (turboPhase + 1) % TURBO_PERIOD;
        int contested = down & opposites(down);
        lastFrame = down & ~(contested & ~latestOnItsAxis);
        return lastFrame;
    }

    /** Two sets of buttons as one. Where their directions are opposite, the first set wins. */
    static int combine(int first, int second) {
        return first | (second & ~opposites(first));
    }

    private boolean isHeld(int index) {
        return holders[index] > 0 || (turboHolders[index] > 0 && turboPhase < SHORTEST_PRESS);
    }

    private void tap(Button button) {
        if (waitingCount < MOST_WAITING) {
            waiting[waitingCount++] = button;
        }
    }

    /** Starts each press whose turn has come, and returns the buttons whose presses still wait. */
    private int startWaitingPresses() {
        int blocked = 0;
        int kept = 0;
        for (int i = 0; i < waitingCount; i++) {
            Button button = waiting[i];
            int mask = button.mask();
            int axis = mask | opposites(mask);
            if ((lastFrame & mask) != 0 || ((blocked | owedButtons()) & axis) != 0) {
                blocked |= mask;
                waiting[kept++] = button;
            } else {
                framesOwed[bitOf(button)] = SHORTEST_PRESS;
                latestOnItsAxis = (latestOnItsAxis & ~axis) | mask;
            }
        }
        waitingCount = kept;
        return blocked;
    }

    private int owedButtons() {
        int owed = 0;
        for (Button button : BUTTONS) {
            owed |= framesOwed[bitOf(button)] > 0 ? button.mask() : 0;
        }
        return owed;
    }

    private static int bitOf(Button button) {
        return Integer.numberOfTrailingZeros(button.mask());
    }

    /** Opposite directions are neighbouring bits. */
    private static int opposites(int buttons) {
        int directions = buttons & DIRECTIONS;
        return (directions & 0b0101) << 1 | (directions & 0b1010) >> 1;
    }
}
