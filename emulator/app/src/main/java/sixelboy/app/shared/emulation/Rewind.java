package sixelboy.app.shared.emulation;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.script.FrameInput;

/**
 * The recent past of one console: a snapshot about twice a second, and the input of every frame. Any instant is reached
 * again by replaying from the snapshot before it. That costs next to nothing while playing, and the time it covers
 * does not depend on what the game does.
 */
public final class Rewind {
    static final int MAX_BYTES = 16 << 20;
    static final int MIN_FRAMES = 61 * 60;

    private static final int SHORTEST_INTERVAL = 30;

    private final Emulation emulation;
    private final int interval;
    private final byte[] scratch;

    /** A ring of snapshots in one array, which the collector never has to copy. */
    private final byte[] snapshots;

    /** For each place in that ring: when its snapshot was taken, and whether that was after a jump. */
    private final Position[] starts;

    private final boolean[] afterJump;

    private final FrameInput[] inputs;
    private int newest;
    private int count;
    private boolean jumped;

    /** It serves the console that the emulation has now. */
    public Rewind(Emulation emulation) {
        this.emulation = emulation;
        scratch = new byte[emulation.gameBoy().snapshotSize()];
        starts = new Position[MAX_BYTES / scratch.length];
        afterJump = new boolean[starts.length];
        interval = Math.max(SHORTEST_INTERVAL, MIN_FRAMES / (starts.length - 1) + 1);
        snapshots = new byte[starts.length * scratch.length];
        inputs = new FrameInput[starts.length * interval];
    }

    /** Notes a change that no replay would repeat, such as a state that the player has loaded. */
    public void jumped() {
        jumped = true;
    }

    /** Call this before each frame begins. */
    public void record(FrameInput input) {
        int frame = emulation.frames();
        if (jumped || count == 0 || frame - starts[newest].frames() >= interval) {
            takeSnapshot();
        }
        inputs[frame % inputs.length] = input;
    }

    /** Makes the present reachable now, and not only once the next frame has begun. */
    public void keepPresent() {
        if (jumped || count == 0) {
            takeSnapshot();
        }
    }

    private void takeSnapshot() {
        Position now = emulation.position();
        if (count == 0 || starts[newest].isBefore(now)) {
            newest = (newest + 1) % starts.length;
            count = Math.min(count + 1, starts.length);
        }
        starts[newest] = now;
        afterJump[newest] = jumped;
        jumped = false;
        emulation.gameBoy().snapshot(scratch);
        System.arraycopy(scratch, 0, snapshots, newest * scratch.length, scratch.length);
    }

    /** How far back the console can go. */
    public int frames() {
        return count == 0 ? 0 : emulation.frames() - starts[placeOf(count - 1)].frames();
    }

    /** Takes the console back by that many frames, or as far as it can go. */
    public void back(int frames) throws UserError {
        if (frames() == 0) {
            return;
        }
        int goal = emulation.frames() - Math.min(frames, frames());
        // A snapshot at the goal itself may be from after a jump, and the goal is the frame as it ended.
        forgetAfter(new Position(goal - 1, Long.MAX_VALUE));
        restore(starts[newest]);
        while (emulation.frames() < goal) {
            beginFrameAgain();
            emulation.step();
        }
        jumped = false;
    }

    /** When the latest snapshot before a position was taken. */
    public Optional<Position> snapshotBefore(Position position) {
        return latest(start -> start.isBefore(position));
    }

    /** The same, or the position itself. */
    public Optional<Position> snapshotUpTo(Position position) {
        return latest(start -> !position.isBefore(start));
    }

    private Optional<Position> latest(Predicate<Position> wanted) {
        return places().mapToObj(place -> starts[place]).filter(wanted).findFirst();
    }

    /** Whether running on from a position would miss a jump that was made later. */
    public boolean jumpsAfter(Position position) {
        return places().anyMatch(place -> afterJump[place] && position.isBefore(starts[place]));
    }

    /** Goes to the snapshot that was taken at this position. Later ones stay. */
    public void restore(Position start) {
        int age = 0;
        while (start.isBefore(starts[placeOf(age)])) {
            age++;
        }
        System.arraycopy(snapshots, placeOf(age) * scratch.length, scratch, 0, scratch.length);
        emulation.restore(scratch, start);
    }

    /** Begins a frame of the past with the input that it had, unless it has begun. */
    public void beginFrameAgain() throws UserError {
        emulation.beginAgain(inputs[emulation.frames() % inputs.length]);
    }

    /** Drops the snapshots after a position, but never the last one left. */
    public void forgetAfter(Position position) {
        while (count > 1 && position.isBefore(starts[newest])) {
            newest = placeOf(1);
            count--;
        }
    }

    /** Newest first. */
    private IntStream places() {
        return IntStream.range(0, count).map(this::placeOf);
    }

    private int placeOf(int age) {
        return Math.floorMod(newest - age, starts.length);
    }
}
