package sixelboy.app.shared.emulation;

/**
 * An instant of a run. Later ones are greater, also where a loaded state has set the console's clock back.
 *
 * @param frames the number of frames completed
 * @param clock the console's clock, or {@link #BETWEEN_FRAMES} while the next frame has not been given its input
 */
public record Position(int frames, long clock) implements Comparable<Position> {
    public static final long BETWEEN_FRAMES = -1;

    public boolean isInsideFrame() {
        return clock != BETWEEN_FRAMES;
    }

    public boolean isBefore(Position other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Position other) {
        return frames != other.frames ? Integer.compare(frames, other.frames) : Long.compare(clock, other.clock);
    }
}
