package sixelboy.app.play;

import java.util.function.IntConsumer;
import sixelboy.core.GameBoy;

/**
 * The recent past of one machine: a snapshot about twice a second, and the input of every frame. Any frame is reached
 * again by replaying from the snapshot before it. That costs next to nothing while playing, and the time it covers
 * does not depend on what the game does.
 */
final class Rewind {
    static final int MAX_BYTES = 16 << 20;
    static final int MIN_FRAMES = 61 * 60;
    private static final int SHORTEST_INTERVAL = 30;

    private final GameBoy machine;
    private final IntConsumer replay;
    private final int slots;
    private final int interval;
    private final byte[] scratch;
    // One array, which the collector never has to copy.
    private final byte[] snapshots;
    private final int[] inputs;
    private long oldestFrame;
    private long frame;

    /** {@code replay} must run one frame with the given input, just as it ran the first time. */
    Rewind(GameBoy machine, IntConsumer replay) {
        this.machine = machine;
        this.replay = replay;
        scratch = new byte[machine.snapshotSize()];
        slots = MAX_BYTES / scratch.length;
        interval = Math.max(SHORTEST_INTERVAL, MIN_FRAMES / (slots - 1) + 1);
        snapshots = new byte[slots * scratch.length];
        inputs = new int[slots * interval];
    }

    /** Call this before running each frame. */
    void record(int input) {
        if (frame % interval == 0) {
            machine.snapshot(scratch);
            System.arraycopy(scratch, 0, snapshots, snapshotOffset(frame), scratch.length);
            oldestFrame = Math.max(oldestFrame, frame - (long) (slots - 1) * interval);
        }
        inputs[(int) (frame++ % inputs.length)] = input;
    }

    /** How far back the machine can go. */
    int frames() {
        return (int) (frame - oldestFrame);
    }

    /** Takes the machine back by that many frames, or as far as it can go, and returns by how many. */
    int back(int frames) {
        int distance = Math.min(frames, frames());
        if (distance > 0) {
            frame -= distance;
            System.arraycopy(snapshots, snapshotOffset(frame), scratch, 0, scratch.length);
            machine.restore(scratch);
            for (long past = frame - frame % interval; past < frame; past++) {
                machine.setDrawing(frame - past <= 2);
                replay.accept(inputs[(int) (past % inputs.length)]);
            }
            machine.setDrawing(true);
        }
        return distance;
    }

    /** Forgets the past, after the machine has changed in a way that a replay would not repeat. */
    void clear() {
        frame = 0;
        oldestFrame = 0;
    }

    private int snapshotOffset(long atFrame) {
        return (int) (atFrame / interval % slots) * scratch.length;
    }
}
