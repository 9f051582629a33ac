package sixelboy.core.base;

/** How far the CPU may run before anything else needs attention. Both times may be early, but never late. */
public final class Schedule {
    private long deadline;
    private long steadyUntil;
    private long limit;
    private boolean linked;

    /** When the console stops running, and returns to its caller. */
    public long limit() {
        return limit;
    }

    public void setLimit(long time) {
        limit = time;
    }

    /** Whether a cable joins this console to another, and has them take turns. */
    public boolean isLinked() {
        return linked;
    }

    public void setLinked(boolean linked) {
        this.linked = linked;
    }

    /** Ends a linked console's turn after this instruction, because the two may now meet sooner than was planned. */
    public void endTurn() {
        if (linked) {
            limit = deadline = 0;
        }
    }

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
