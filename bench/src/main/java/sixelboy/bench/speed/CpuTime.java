package sixelboy.bench.speed;

import java.lang.management.ManagementFactory;

/** The calling thread's CPU time, which other load on the machine disturbs less than it does the clock. */
final class CpuTime {
    private CpuTime() {}

    static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
