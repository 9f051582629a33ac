package sixelboy.core.cpu;

import sixelboy.core.base.Schedule;

/**
 * Skips the turns of a polling loop. A turn that wrote nothing and left the registers as they were will repeat exactly,
 * until something that it read changes.
 */
final class IdleLoops {
    private static final int NONE = -1;

    private final RegisterFile registers;
    private final Schedule schedule;
    private final boolean enabled;
    private int loopStart = NONE;
    private int stackPointer;
    private long registerValues;
    private long turnTime;

    IdleLoops(RegisterFile registers, Schedule schedule, boolean enabled) {
        this.registers = registers;
        this.schedule = schedule;
        this.enabled = enabled;
    }

    /** Something has happened that the last turn cannot vouch for. */
    void forget() {
        loopStart = NONE;
    }

    /** Call in the last cycle of a jump backwards. Returns the time of that cycle in the last turn that is certain. */
    long jumpedBack(int target, long now) {
        if (target != loopStart) {
            loopStart = target;
            stackPointer = NONE;
            return now;
        }
        return enabled ? compareTurns(now) : now;
    }

    private long compareTurns(long now) {
        long values = (long) (registers.af() << 16 | registers.pair(RegisterFile.B)) << 32
                | (long) registers.pair(RegisterFile.D) << 16
                | registers.pair(RegisterFile.H);
        long room = schedule.takeSteadyUntil() - now - 1;
        long skipped = 0;
        if (values == registerValues && registers.sp == stackPointer && room > 0) {
            skipped = room - room % (now - turnTime);
        }
        registerValues = values;
        stackPointer = registers.sp;
        turnTime = now + skipped;
        return turnTime;
    }
}
