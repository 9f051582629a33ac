package sixelboy.app.play.game;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Rewind;

/**
 * A game in a debugger's hands. The debugger runs the console itself and says what it does, so that a game that is being
 * played is still saved, recorded and kept in its history.
 */
public final class Debuggee {
    /** Uses a game, on the thread that owns it. */
    public interface Borrower {
        void use(Debuggee game) throws UserError, IOException, InterruptedException;
    }

    private final Emulation emulation;
    private final Timeline timeline;
    private final ButtonQueue buttons;
    private final @Nullable Progress progress;
    private final byte[] start;

    /** A run of the debugger's own, which writes no file. */
    public Debuggee(Emulation emulation) {
        this(emulation, new Timeline(emulation, null), new ButtonQueue(), null);
    }

    Debuggee(Emulation emulation, Timeline timeline, ButtonQueue buttons, @Nullable Progress progress) {
        this.emulation = emulation;
        this.timeline = timeline;
        this.buttons = buttons;
        this.progress = progress;
        start = emulation.gameBoy().saveState(0);
    }

    public Emulation emulation() {
        return emulation;
    }

    public ButtonQueue buttons() {
        return buttons;
    }

    public boolean isBeingPlayed() {
        return progress != null;
    }

    /** It is a new one after a script has loaded a state of another model. */
    public Rewind past() {
        return timeline.past();
    }

    /** Begins a frame that has not run before, with the buttons that are held. */
    public void beginFrame() throws UserError {
        if (progress != null) {
            progress.beginFrame(buttons.nextFrame());
        } else {
            timeline.beginFrame(buttons.nextFrame());
        }
    }

    /** Call when such a frame has ended. */
    public void endFrame() {
        if (progress != null) {
            progress.afterFrame();
            progress.afterTick();
        }
    }

    /** Call when running on has stopped. */
    public void rest() {
        if (progress != null) {
            progress.saveIfBehind();
        }
    }

    public void beginRewind() {
        if (progress != null) {
            progress.beginRewind();
        }
    }

    /** Call after each move within the past. */
    public void rewound() {
        if (progress != null) {
            progress.rewound();
        }
    }

    /** Call before running on from the past's end in mid-frame, since what the game saves from there on is new. */
    public void endRewind() {
        if (progress != null) {
            progress.endRewind();
        }
    }

    /** Gives up what came after the present instant. */
    public void branch() {
        timeline.branched();
    }

    /** Changes a register or memory, and first keeps the game as it is. */
    public void change(Runnable edit) {
        change(Moment.Reason.EDIT, edit);
    }

    /** A game that is being played is switched off and on. Any other run starts again, with its script and no past. */
    public void reset() throws UserError {
        if (progress != null) {
            change(Moment.Reason.RESET, emulation.gameBoy()::reset);
        } else {
            emulation.restartFrom(start);
            timeline.keepThePast(false);
        }
    }

    private void change(Moment.Reason reason, Runnable edit) {
        Progress.Present before = progress == null ? null : progress.settle();
        edit.run();
        timeline.branched();
        timeline.changedFromOutside();
        if (progress != null) {
            progress.moved(reason, Moment.NO_SLOT, before, null);
            progress.saveIfBehind();
        }
    }
}
