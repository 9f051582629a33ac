package sixelboy.core.base;

/** How far the CPU may run before anything else needs attention. Both times may be early, but never late. */
public final class Schedule {
    private long deadline;
    private long steadyUntil;

    /** The CPU begins no instruction at or after this time. */
    public long deadline() {
        return deadline;
    }

    public void setDeadline(long time) {
        deadline = time;
    }

    public void wakeBy(long time) {
        deadline = Math.min(deadline, time);
    }

    /** Ends the CPU's run after the current instruction. */
    public void wakeNow() {
        deadline = 0;
    }

    /** Notes that a value which the CPU has just read may be different from this time on. */
    public void readMayChangeAt(long time) {
        steadyUntil = Math.min(steadyUntil, time);
    }

    /** The first time at which anything read since the last call may be different. */
    public long takeSteadyUntil() {
        long time = Math.min(steadyUntil, deadline);
        steadyUntil = Time.NEVER;
        return time;
    }
}
