package sixelboy.app.play.game;

import java.util.function.Consumer;
import sixelboy.app.shared.UserError;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/**
 * What the game's thread runs: one console, or two on a cable. The console that the main keys play is handed to an
 * <i>ear</i> at the end of each of its frames, for its sound and its rumble.
 */
interface Consoles {
    /** Two consoles. */
    interface Linked extends Consoles {
        /** {@link Cable#NONE} once the link has ended by itself, and should be unplugged. */
        Cable cable();

        /** Resets the console that the main keys play. */
        void reset();

        /** Lets the game's own console go on alone. */
        void unplug(boolean consolesAreSound) throws UserError;
    }

    /** Call whenever the thread wakes. Returns whether a frame could run now. */
    default boolean attend(boolean paused) throws UserError {
        return true;
    }

    void setSound(boolean on);

    /** Runs one frame. */
    void advance() throws UserError;

    /** For how many clocks the last frame should stand. */
    long lastFrameClocks();

    /** The console that the main keys play. */
    GameBoy played();

    /** Adds what there is to see. */
    void showOn(Screens screens);

    /** As {@link Progress#afterTick}. */
    void afterTick();

    /** As {@link Progress#rest}. */
    void rest();

    /** A console with no other. */
    record Alone(Seat seat, GameHost host, Consumer<GameBoy> ear) implements Consoles {
        @Override
        public void setSound(boolean on) {
            seat.emulation.setSound(on);
        }

        @Override
        public void advance() throws UserError {
            int buttons = 0;
            for (int pad = 0; pad < (played().model() == Model.SGB ? Button.PADS : 1); pad++) {
                buttons |= host.buttons(pad).nextFrame() << (Byte.SIZE * pad);
            }
            seat.progress.advance(buttons);
            ear.accept(played());
        }

        @Override
        public long lastFrameClocks() {
            return seat.emulation.lastFrameClocks();
        }

        @Override
        public GameBoy played() {
            return seat.gameBoy();
        }

        @Override
        public void showOn(Screens screens) {
            screens.add(played().frame());
        }

        @Override
        public void afterTick() {
            seat.progress.afterTick();
        }

        @Override
        public void rest() {
            seat.progress.rest();
        }
    }
}
