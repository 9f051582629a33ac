package sixelboy.core;

import java.util.Optional;
import sixelboy.core.base.StateReader;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.StateWriter;
import sixelboy.core.base.Time;
import sixelboy.core.machine.CableEnd;

/**
 * Joins the link ports of two consoles, and has their infrared ports face each other. From then on, running the first
 * runs both: whenever it stops, the second has come as far. The second's breakpoints are ignored.
 *
 * <p>The result is that of always running one instruction of the console that is behind, with each bit and each change
 * of light passed on once both have reached its time. But each runs on for as long as the other cannot affect it.
 */
public final class LinkCable {
    /** Consoles whose frames begin together often both try to drive. This many clocks are about half a frame. */
    public static final int USUAL_HEAD_START = 30_000;

    /** Room for what a snapshot has beyond those of its consoles. */
    private static final int OWN_BYTES = 128;

    private static final int SNAPSHOT_MARK = 0x50414952;

    private final GameBoy first;
    private final GameBoy second;
    private final CableEnd firstEnd;
    private final CableEnd secondEnd;
    private final boolean shortcuts;
    private final StateWriter writer = new StateWriter();
    private final StateReader reader = new StateReader();
    private Runnable afterSecondsFrame = () -> {};

    /** Since when either lamp has been on. A sensor also sees the lamp beside it. */
    private long lightSince = Time.NEVER;

    /**
     * Plugs in two consoles, which may have run already.
     *
     * @param first the one that is run from now on
     * @param second the one that runs along
     * @param headStart the clocks for which the second waits, such as {@link #USUAL_HEAD_START}
     * @throws IllegalArgumentException if they are one console, a link port is in use, or the head start is negative
     */
    public LinkCable(GameBoy first, GameBoy second, int headStart) {
        this(first, second, headStart, true);
    }

    /** Without shortcuts they take turns by single instructions, which must give the same results. */
    LinkCable(GameBoy first, GameBoy second, int headStart, boolean shortcuts) {
        if (first.equals(second) || !first.isLinkPortFree() || !second.isLinkPortFree()) {
            throw new IllegalArgumentException("a cable needs two consoles whose link ports are free");
        }
        if (headStart < 0) {
            throw new IllegalArgumentException("a head start cannot be negative");
        }
        this.first = first;
        this.second = second;
        this.shortcuts = shortcuts;
        firstEnd = new CableEnd(first.machine, 0);
        secondEnd = new CableEnd(second.machine, GameBoy.timeOf(headStart));
        first.cable = second.cable = Optional.of(this);
    }

    /**
     * Sets what is called at the end of each of the second console's frames, to take its sound and set its buttons.
     *
     * @param listener replaces any earlier one
     */
    public void onSecondsFrame(Runnable listener) {
        afterSecondsFrame = listener;
    }

    /** Lets each console go on alone. */
    public void unplug() {
        firstEnd.unplug();
        secondEnd.unplug();
        first.cable = second.cable = Optional.empty();
    }

    Stop run(GameBoy asked, long consoleLimit) {
        if (!asked.equals(first)) {
            throw new IllegalStateException("The second console on a cable runs when the first does.");
        }
        long limit = firstEnd.toCableTime(consoleLimit);
        Stop stop = runFirst(limit);
        while (secondEnd.time() < firstEnd.time()) {
            turnOfSecond(firstEnd.time());
        }
        return stop;
    }

    private Stop runFirst(long limit) {
        passOnWhatIsDue();
        while (true) {
            long horizon = shortcuts ? firstEnd.horizon(secondEnd) : Math.min(firstEnd.time(), secondEnd.time()) + 1;
            if (horizon > firstEnd.time()) {
                Stop stop = turn(first, firstEnd, Math.min(horizon, limit));
                passOnWhatIsDue();
                if (stop != Stop.TIME || firstEnd.time() >= limit) {
                    return stop;
                }
            } else {
                turnOfSecond(Math.max(firstEnd.time(), Math.min(firstEnd.soonestStop(), limit)));
            }
        }
    }

    private void turnOfSecond(long limit) {
        long horizon = shortcuts ? secondEnd.horizon(firstEnd) : secondEnd.time() + 1;
        Stop stop = turn(second, secondEnd, Math.min(horizon, limit));
        passOnWhatIsDue();
        if (stop == Stop.FRAME) {
            afterSecondsFrame.run();
            passOnWhatIsDue();
        }
    }

    private Stop turn(GameBoy console, CableEnd end, long limit) {
        end.beginTurn(lightSince);
        Stop stop = console.runAlone(end.toConsoleTime(limit));
        end.endTurn();
        return stop;
    }

    /** Passes on each bit and each change of light whose time both consoles have reached. */
    private void passOnWhatIsDue() {
        long reached = Math.min(firstEnd.time(), secondEnd.time());
        while (firstEnd.nextShift() <= reached) {
            firstEnd.shift(secondEnd);
        }
        while (secondEnd.nextShift() <= reached) {
            secondEnd.shift(firstEnd);
        }
        if (firstEnd.nextFlash() <= reached) {
            firstEnd.flash();
        }
        if (secondEnd.nextFlash() <= reached) {
            secondEnd.flash();
        }
        lightSince = firstEnd.isShining() || secondEnd.isShining() ? Math.min(lightSince, reached) : Time.NEVER;
    }

    /** {@return the bytes in a snapshot, which is constant for one pair} */
    public int snapshotSize() {
        return first.snapshotSize() + second.snapshotSize() + OWN_BYTES;
    }

    /**
     * Writes the exact state of both consoles and of the cable, as {@link GameBoy#snapshot} does that of one.
     *
     * @param into an array of at least {@link #snapshotSize}
     * @throws IllegalArgumentException if it is shorter
     */
    public void snapshot(byte[] into) {
        GameBoy.requireSnapshotRoom(into, snapshotSize());
        transfer(writer.begin(into));
    }

    /**
     * Returns to a snapshot of any pair with these ROMs and models.
     *
     * @param snapshot as {@link #snapshot} has left it
     * @throws IllegalArgumentException for the reasons of {@link GameBoy#restore}. Neither console has changed then
     */
    public void restore(byte[] snapshot) {
        transferLabels(reader.begin(snapshot));
        GameBoy.requireSnapshotRoom(snapshot, snapshotSize());
        transfer(reader.begin(snapshot));
    }

    private void transferLabels(StateStream state) {
        state.require(state.i64(SNAPSHOT_MARK) == SNAPSHOT_MARK, "it is not a snapshot of a cable");
        first.transferLabel(state);
        second.transferLabel(state);
    }

    private void transfer(StateStream state) {
        transferLabels(state);
        first.timedPresses.transfer(state);
        second.timedPresses.transfer(state);
        firstEnd.transfer(state);
        secondEnd.transfer(state);
        lightSince = state.time(lightSince);
    }
}
