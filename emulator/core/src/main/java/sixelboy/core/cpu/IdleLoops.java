package sixelboy.core.cpu;

import sixelboy.core.base.Schedule;

/**
 * Skips the turns of a loop that only waits. A turn that wrote nothing and left the registers as they were will repeat
 * exactly, until something that it read changes. A bare countdown is skipped by arithmetic.
 */
final class IdleLoops {
    private static final int UNKNOWN = -1;
    private static final int JUMP_IF_NOT_ZERO = 0x20;
    private static final int COUNTDOWN_CYCLES = 4;

    private final Cpu cpu;
    private final Schedule schedule;
    private int stackPointer;
    private long registers;
    private long turnTime;

    IdleLoops(Cpu cpu, Schedule schedule) {
        this.cpu = cpu;
        this.schedule = schedule;
    }

    /** Call after a jump backwards, which lies at {@code at} in the memory array. */
    void jumpedBack(int from, int target, int at) {
        if (target == from - 1 && isCountdown(target, at)) {
            countDown(cpu.byteAt(at - 1));
        } else if (target == cpu.quietSince) {
            compareTurns();
        } else {
            cpu.quietSince = target;
            stackPointer = UNKNOWN;
        }
    }

    private void compareTurns() {
        long room = schedule.takeSteadyUntil() - cpu.now;
        long values = (long) cpu.af() << 48
                | (long) cpu.pair(RegisterFile.B) << 32
                | (long) cpu.pair(RegisterFile.D) << 16
                | cpu.hl();
        if (values == registers && cpu.sp == stackPointer && room > 0) {
            cpu.now += room - room % (cpu.now - turnTime);
        }
        registers = values;
        stackPointer = cpu.sp;
        turnTime = cpu.now;
    }

    /** {@code DEC r; JR NZ} back to it, in plain memory and with no breakpoint. */
    private boolean isCountdown(int target, int at) {
        int first = cpu.byteAt(at - 1);
        return cpu.byteAt(at) == JUMP_IF_NOT_ZERO
                && (first & 1) != 0
                && cpu.instruction(first) == Calculations.COUNT_R
                && cpu.instruction(JUMP_IF_NOT_ZERO) == Branches.JUMP_RELATIVE
                && cpu.reads.findCode(target & 0xFFFF) == at - 1;
    }

    private void countDown(int decrement) {
        int counter = decrement >> 3;
        int turn = COUNTDOWN_CYCLES * cpu.cycle;
        int turns = (int) Math.min(cpu.get(counter) - 1, (schedule.deadline() - cpu.now) / turn);
        if (turns > 0) {
            cpu.now += (long) turns * turn;
            cpu.set(counter, cpu.count(decrement, cpu.get(counter) - turns + 1));
        }
    }
}
