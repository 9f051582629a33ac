package sixelboy.app.play.game;

import java.util.Arrays;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.core.Button;

/**
 * Turns presses and releases, which come at any time, into the buttons that the game sees in each frame. Every press
 * reaches the game as a press of its own, and opposite directions never reach it together.
 */
public final class ButtonQueue {
    /** Games that run at 30 frames a second read the buttons only every other frame. */
    private static final int SHORTEST_PRESS = 2;

    /** More presses than this, waiting their turn, would be felt as lag. */
    private static final int MOST_WAITING = 8;

    private static final int TURBO_PERIOD = 2 * SHORTEST_PRESS;
    private static final Button[] BUTTONS = Button.values();

    private final int[] framesOwed = new int[BUTTONS.length];
    private final Button[] waiting = new Button[MOST_WAITING];
    private int held;
    private int turbo;
    private int waitingCount;
    private int latestOnItsAxis;
    private int lastFrame;
    private int turboPhase;

    /** Sets the buttons that are held, and those that are to be pressed again and again; each an OR of masks. */
    public synchronized void hold(int buttons, int turboButtons) {
        int pressed = (buttons & ~held) | (turboButtons & ~turbo);
        turboPhase = (turboButtons & ~turbo) != 0 ? 0 : turboPhase;
        held = buttons;
        turbo = turboButtons;
        for (Button button : BUTTONS) {
            if ((pressed & button.mask()) != 0 && waitingCount < MOST_WAITING) {
                waiting[waitingCount++] = button;
            }
        }
    }

    /** Forgets the presses that the game has not seen yet. */
    public synchronized void dropTaps() {
        waitingCount = 0;
        Arrays.fill(framesOwed, 0);
    }

    /** The buttons of the next frame, as an OR of {@link Button#mask}. */
    public synchronized int nextFrame() {
        int mustRise = startWaitingPresses();
        int down = (held | (turboPhase < SHORTEST_PRESS ? turbo : 0)) & ~mustRise;
        for (Button button : BUTTONS) {
            int index = bitOf(button);
            if (framesOwed[index] > 0) {
                framesOwed[index]--;
                down |= button.mask();
            }
        }
        turboPhase = (turboPhase + 1) % TURBO_PERIOD;
        int contested = down & FrameInput.opposites(down);
        lastFrame = down & ~(contested & ~latestOnItsAxis);
        return lastFrame;
    }

    /** Starts each press whose turn has come, and returns the buttons whose presses still wait. */
    private int startWaitingPresses() {
        int blocked = 0;
        int kept = 0;
        for (int i = 0; i < waitingCount; i++) {
            Button button = waiting[i];
            int mask = button.mask();
            int axis = mask | FrameInput.opposites(mask);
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
}
