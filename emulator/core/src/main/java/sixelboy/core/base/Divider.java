package sixelboy.core.base;

/** The counter behind DIV. It counts CPU cycles, and clocks the timer, the link port and the sound sequencer. */
public final class Divider {
    private long zeroTime;
    private boolean doubleSpeed;

    public boolean isDoubleSpeed() {
        return doubleSpeed;
    }

    /** A CPU cycle lasts {@code 1 << cycleShift()} half-dots. */
    public int cycleShift() {
        return doubleSpeed ? 0 : 1;
    }

    /** The length of an M-cycle. */
    public int cycle() {
        return 4 << cycleShift();
    }

    /** The count at that time. It does not wrap: the hardware has its low 16 bits. Before its start it is 0. */
    public long count(long time) {
        return Math.max(0, time - zeroTime) >> cycleShift();
    }

    /** The time at which the count becomes this. */
    public long timeOf(long count) {
        return zeroTime + (count << cycleShift());
    }

    public void set(int count, boolean doubleSpeed, long now) {
        this.doubleSpeed = doubleSpeed;
        zeroTime = now - ((long) count << cycleShift());
    }

    public void transfer(StateStream state) {
        zeroTime = state.time(zeroTime);
        doubleSpeed = state.flag(doubleSpeed);
    }
}
