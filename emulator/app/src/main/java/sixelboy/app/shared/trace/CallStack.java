package sixelboy.app.shared.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/**
 * The calls and interrupts that have not returned, outermost first. Programs also leave routines by popping the return
 * address, so a call is over once the stack has been used above it.
 */
public final class CallStack {
    /** A routine may return a little past its call, to skip data there. */
    private static final int LONGEST_SKIP = 255;

    private static final int DEEPEST = 256;

    /** One call or interrupt. The objects are used again, so keep none. */
    public static final class Call {
        private int from;
        private int target;
        private int returnAddress;
        private int slot;
        private boolean interrupt;

        /** The stack's {@link CallStack#changes} once this call was made. */
        private long madeAt;

        /** The place of the call, or of the instruction that was interrupted. */
        public int from() {
            return from;
        }

        /** The place that was called. */
        public int target() {
            return target;
        }

        public boolean isInterrupt() {
            return interrupt;
        }

        private boolean mayReturnTo(int address) {
            return address >= returnAddress && address <= returnAddress + LONGEST_SKIP;
        }
    }

    private final Call[] calls = new Call[DEEPEST];
    private int depth;
    private long changes;

    /** Whether the return address of {@link #liftedCall} was popped, and may yet be pushed back. */
    private boolean lifted;

    private final Call liftedCall = new Call();

    public CallStack() {
        Arrays.setAll(calls, i -> new Call());
    }

    public int depth() {
        return depth;
    }

    public Call at(int level) {
        return calls[Objects.checkIndex(level, depth)];
    }

    /** A count that rises with each call and return. */
    public long changes() {
        return changes;
    }

    /** The value that {@link #changes} had once the innermost call was made; 0 if there is none. */
    public long innermostMadeAt() {
        return depth == 0 ? 0 : calls[depth - 1].madeAt;
    }

    /** An indented line for each of the innermost calls, and one that counts the rest. */
    public List<String> describe(int most, SymbolTable symbols) {
        List<String> lines = new ArrayList<>();
        for (int level = depth - 1; level >= Math.max(0, depth - most); level--) {
            Call call = calls[level];
            lines.add((call.interrupt ? "  interrupting " : "  called from ") + symbols.describe(call.from));
        }
        if (depth > most) {
            lines.add("  and " + Wording.count(depth - most, "more call"));
        }
        return lines;
    }

    /** Makes this stack the same as another, and returns it. */
    public CallStack copyFrom(CallStack other) {
        for (int level = 0; level < other.depth; level++) {
            copy(other.calls[level], calls[level]);
        }
        copy(other.liftedCall, liftedCall);
        depth = other.depth;
        lifted = other.lifted;
        changes = other.changes;
        return this;
    }

    public void clear() {
        depth = 0;
        lifted = false;
        changes++;
    }

    public void follow(Step step, Flow flow) {
        int sp = step.sp();
        if (flow == Flow.CALL) {
            unwindTo(sp);
            enter(step.place(), step.placeOf(step.target()), step.pc() + step.length(), sp - 2, false);
        } else if (flow == Flow.RETURN) {
            unwindTo(sp);
            if (depth > 0 && calls[depth - 1].slot == sp) {
                depth--;
                changes++;
            }
        } else if (flow == Flow.JUMP_TO_HL) {
            unwindTo(sp);
            lifted &= !liftedCall.mayReturnTo(step.target());
        } else if (flow == Flow.PUSH && lifted && liftedCall.mayReturnTo(step.pair(step.opcode() >> 4 & 3))) {
            lifted = false;
            enter(liftedCall.from, liftedCall.target, liftedCall.returnAddress, sp - 2, liftedCall.interrupt);
            calls[depth - 1].madeAt = liftedCall.madeAt;
        }
    }

    /** Call with the return address pushed. */
    public void interrupted(Step step, int returnAddress) {
        enter(step.placeOf(returnAddress), step.placeOf(step.pc()), returnAddress, step.sp(), true);
    }

    /** Whether a call that is not over put its return address at this address. */
    boolean hasCallAt(int slot) {
        for (int level = depth - 1; level >= 0 && calls[level].slot <= slot; level--) {
            if (calls[level].slot == slot) {
                return true;
            }
        }
        return false;
    }

    /** Whether the innermost call may come back to this address. */
    boolean mayReturnTo(int address) {
        return depth > 0 && calls[depth - 1].mayReturnTo(address);
    }

    private void unwindTo(int sp) {
        while (depth > 0 && calls[depth - 1].slot < sp) {
            copy(calls[--depth], liftedCall);
            lifted = true;
            changes++;
        }
    }

    private void enter(int from, int target, int returnAddress, int slot, boolean interrupt) {
        // Past the limit, each call takes the place of the innermost.
        depth = Math.min(depth + 1, DEEPEST);
        set(calls[depth - 1], from, target, returnAddress & 0xFFFF, slot & 0xFFFF, interrupt);
        calls[depth - 1].madeAt = ++changes;
    }

    private static void copy(Call from, Call to) {
        set(to, from.from, from.target, from.returnAddress, from.slot, from.interrupt);
        to.madeAt = from.madeAt;
    }

    private static void set(Call call, int from, int target, int returnAddress, int slot, boolean interrupt) {
        call.from = from;
        call.target = target;
        call.returnAddress = returnAddress;
        call.slot = slot;
        call.interrupt = interrupt;
    }
}
