package sixelboy.app.shared.emulation;

import sixelboy.app.shared.UserError;
import sixelboy.app.shared.script.FrameInput;

/**
 * The recent past of one console: a snapshot about twice a second, and the input of every frame. Any frame is reached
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

    /** For each place in that ring, the frame that its snapshot was taken before. */
    private final int[] starts;

    private final FrameInput[] inputs;
    private int newest;
    private int count;
    private boolean jumped;

    /** It serves the console that the emulation has now. */
    public Rewind(Emulation emulation) {
        this.emulation = emulation;
        scratch = new byte[emulation.gameBoy().snapshotSize()];
        starts = new int[MAX_BYTES / scratch.length];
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
        if (jumped || count == 0 || frame - starts[newest] >= interval) {
            jumped = false;
            newest = (newest + 1) % starts.length;
            count = Math.min(count + 1, starts.length);
            starts[newest] = frame;
            emulation.gameBoy().snapshot(scratch);
            System.arraycopy(scratch, 0, snapshots, newest * scratch.length, scratch.length);
        }
        inputs[frame % inputs.length] = input;
    }

    /** How far back the console can go. */
    public int frames() {
        return count == 0 ? 0 : emulation.frames() - starts[Math.floorMod(newest - count + 1, starts.length)];
    }

    /** Takes the console back by that many frames, or as far as it can go. */
    public void back(int frames) throws UserError {
        if (frames() == 0) {
            return;
        }
        int goal = emulation.frames() - Math.min(frames, frames());
        // A snapshot at the goal itself may be from after a jump, and the goal is the frame as it ended.
        while (count > 1 && starts[newest] >= goal) {
            newest = Math.floorMod(newest - 1, starts.length);
            count--;
        }
        System.arraycopy(snapshots, newest * scratch.length, scratch, 0, scratch.length);
        emulation.restore(scratch, starts[newest]);
        while (emulation.frames() < goal) {
            emulation.replay(inputs[emulation.frames() % inputs.length]);
        }
        jumped = false;
    }
}
