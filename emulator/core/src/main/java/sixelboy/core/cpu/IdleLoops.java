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

    /** Whether a tracer has asked to see the next turn of a countdown. */
    boolean takesNextTurn;

    private final Schedule schedule;
    private int stackPointer;
    private long registers;
    private long turnTime;

    IdleLoops(Schedule schedule) {
        this.schedule = schedule;
    }

    /** Call after a jump backwards. */
    void jumpedBack(Cpu cpu, int from, int target) {
        if (target == from - 1 && isCountdownSlowly(cpu, target)) {
            countDownSlowly(cpu, cpu.code(target));
        } else if (target == cpu.quietSince) {
            compareTurnsSlowly(cpu);
        } else {
            cpu.quietSince = target;
            stackPointer = UNKNOWN;
        }
    }

    private void compareTurnsSlowly(Cpu cpu) {
        long room = schedule.takeSteadyUntil() - cpu.timeOf(0);
        long values = (long) cpu.af() << 48
                | (long) cpu.pair(RegisterFile.B) << 32
                | (long) cpu.pair(RegisterFile.D) << 16
                | cpu.hl();
        if (values == registers && cpu.sp == stackPointer && room > 0) {
            cpu.spend((int) cpu.cyclesIn(room - room % (cpu.timeOf(0) - turnTime)));
        }
        registers = values;
        stackPointer = cpu.sp;
        turnTime = cpu.timeOf(0);
    }

    /** {@code DEC r; JR NZ} back to it, in plain memory and with no breakpoint. */
    private boolean isCountdownSlowly(Cpu cpu, int target) {
        if (takesNextTurn || !cpu.isNearCode(target)) {
            takesNextTurn = false;
            return false;
        }
        int first = cpu.code(target);
        return cpu.code(target + 1) == JUMP_IF_NOT_ZERO
                && (first & 0xC7) == 0x05
                && first >> 3 != Opcodes.MEMORY
                && !cpu.traps.holds(first, target)
                && !cpu.traps.holds(JUMP_IF_NOT_ZERO, target + 1);
    }

    private void countDownSlowly(Cpu cpu, int decrement) {
        int counter = decrement >> 3;
        int turns = (int)
                Math.min(cpu.get(counter) - 1, cpu.cyclesIn(schedule.deadline() - cpu.timeOf(0)) / COUNTDOWN_CYCLES);
        if (turns > 0) {
            cpu.spend(turns * COUNTDOWN_CYCLES);
            cpu.set(counter, cpu.count(decrement, cpu.get(counter) - turns + 1));
        }
    }
}
