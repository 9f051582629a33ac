package sixelboy.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import sixelboy.core.machine.Machine;

/** Notes an instruction's accesses to watched bytes before it runs, and tells the hooks of them after it. */
final class Watchpoints {
    record Watch(int bank, int first, int last, boolean onWrite, Predicate<MemoryAccess> hook) {}

    /** An access whose value is not known yet. */
    private record Begun(Watch watch, MemoryAccess access) {}

    private final Machine machine;
    private final Step step;
    private final List<Watch> watches = new ArrayList<>();
    private final BitSet addresses = new BitSet();
    private final List<Begun> begun = new ArrayList<>();
    private long began;
    private int busAddress;
    private int busValue;

    Watchpoints(Machine machine, Step step) {
        this.machine = machine;
        this.step = step;
    }

    boolean isEmpty() {
        return watches.isEmpty();
    }

    void add(Watch watch) {
        watches.add(watch);
        addresses.set(watch.first, watch.last + 1);
    }

    void remove(Watch watch) {
        watches.remove(watch);
        addresses.clear();
        watches.forEach(other -> addresses.set(other.first, other.last + 1));
    }

    void beforeInstruction() {
        if (step.firstAccessed() != Step.NONE) {
            for (int i = 0; i < step.bytesAccessed(); i++) {
                begin(step.firstAccessed() + i, step.readsMemory(), step.writesMemory(), false);
            }
        }
    }

    void beforeInterrupt() {
        begin(step.sp() - 2, false, true, true);
        begin(step.sp() - 1, false, true, true);
    }

    private void begin(int unwrapped, boolean reads, boolean writes, boolean byInterrupt) {
        int at = unwrapped & 0xFFFF;
        if (!addresses.get(at)) {
            return;
        }
        step.showEveryTurn();
        began = machine.cpu.now;
        busAddress = Step.NONE;
        int before = step.peek(at);
        for (Watch watch : watches) {
            if (at >= watch.first
                    && at <= watch.last
                    && (watch.onWrite ? writes : reads)
                    && machine.inspector.isMapped(watch.bank, at)) {
                int by = step.placeOf(step.pc());
                begun.add(new Begun(
                        watch,
                        new MemoryAccess(
                                step.placeOf(at), watch.onWrite, before, before, by, byInterrupt, step.clock())));
            }
        }
    }

    /** What goes to a register or to locked memory cannot be read back. */
    void onBusWrite(int address, int value) {
        busAddress = address;
        busValue = value;
    }

    /** Call after the instruction, or the interrupt's pushes. */
    void finish() {
        if (begun.isEmpty()) {
            return;
        }
        for (Begun each : begun) {
            MemoryAccess was = each.access;
            int at = was.place() & 0xFFFF;
            int value = !was.isWrite() ? was.before() : at == busAddress ? busValue : step.peek(at);
            if (each.watch.hook.test(new MemoryAccess(
                    was.place(), was.isWrite(), was.before(), value, was.by(), was.byInterrupt(), was.clock()))) {
                machine.breakpoints.pauseAfter(began);
            }
        }
        begun.clear();
    }
}
