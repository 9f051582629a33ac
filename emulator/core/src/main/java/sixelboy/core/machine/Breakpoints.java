package sixelboy.core.machine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.Time;
import sixelboy.core.cpu.Cpu;

/** The instructions to stop before. */
public final class Breakpoints {
    /** The addresses from first to last, in a bank unless that is negative. The hook says whether to stop. */
    public record Entry(int bank, int first, int last, BooleanSupplier hook) {}

    private final Cpu cpu;
    private final Inspector inspector;
    private final Schedule schedule;
    private Entry[] entries = {};

    /** When a pause was asked for, if one is due. */
    private long pauseAsked = Time.NEVER;

    Breakpoints(Cpu cpu, Inspector inspector, Schedule schedule) {
        this.cpu = cpu;
        this.inspector = inspector;
        this.schedule = schedule;
    }

    public void add(Entry entry) {
        Entry[] more = Arrays.copyOf(entries, entries.length + 1);
        more[entries.length] = entry;
        use(more);
    }

    public void remove(Entry entry) {
        use(Arrays.stream(entries).filter(other -> !other.equals(entry)).toArray(Entry[]::new));
    }

    public void clear() {
        cpu.traps.clearOpcodes();
        use(new Entry[0]);
    }

    private void use(Entry[] all) {
        entries = all;
        var addresses = new BitSet();
        for (Entry entry : all) {
            addresses.set(entry.first, entry.last + 1);
        }
        cpu.traps.setAddresses(addresses);
    }

    /** Stops before the first instruction that does not begin at this time. */
    public void pauseAfter(long time) {
        pauseAsked = time;
        schedule.wakeNow();
    }

    public void cancelPause() {
        pauseAsked = Time.NEVER;
    }

    boolean isPausing() {
        return pauseAsked != Time.NEVER;
    }

    /** Every hook at the address is asked, also after one has said yes. */
    boolean isHit(int opcode, int address) {
        boolean hit = cpu.traps.hasOpcode(opcode) || (isPausing() && cpu.now != pauseAsked);
        if (cpu.traps.hasAddress(address)) {
            for (Entry entry : entries) {
                hit |= address >= entry.first
                        && address <= entry.last
                        && inspector.isMapped(entry.bank, address)
                        && entry.hook.getAsBoolean();
            }
        }
        if (hit) {
            cancelPause();
        }
        return hit;
    }
}
