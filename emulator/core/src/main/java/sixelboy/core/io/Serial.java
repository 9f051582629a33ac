package sixelboy.core.io;

import java.util.function.IntConsumer;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The link port, with no cable. Each fall of a divider bit is half a period of its clock. */
public final class Serial {
    private static final int START = 0x80;
    private static final int FAST = 0x02;
    private static final int INTERNAL_CLOCK = 0x01;
    private static final int EDGES_PER_BYTE = 16;

    private final Divider divider;
    private final Interrupts interrupts;
    private IntConsumer listener = sent -> {};
    private int data;
    private int control;
    private int edgesLeft;
    private long countedTo;

    public Serial(Divider divider, Interrupts interrupts) {
        this.divider = divider;
        this.interrupts = interrupts;
    }

    public void setListener(IntConsumer listener) {
        this.listener = listener;
    }

    /** Sets both registers without starting a transfer. */
    public void load(int data, int control) {
        this.data = data;
        this.control = control & (FAST | INTERNAL_CLOCK);
        edgesLeft = 0;
    }

    /** Goes on from the divider's present count, after it was set or had stood still. */
    public void resume(long now) {
        countedTo = divider.count(now);
    }

    public int readData(long now) {
        catchUp(now);
        return data;
    }

    public void writeData(int value, long now) {
        catchUp(now);
        data = value;
    }

    public int readControl(boolean cgbMode, long now) {
        catchUp(now);
        return control | (cgbMode ? 0x7C : 0x7E);
    }

    public void writeControl(int value, boolean cgbMode, long now) {
        catchUp(now);
        control = value & (START | INTERNAL_CLOCK | (cgbMode ? FAST : 0));
        edgesLeft = 0;
        if ((control & START) != 0 && (control & INTERNAL_CLOCK) != 0) {
            edgesLeft = EDGES_PER_BYTE;
            listener.accept(data);
        }
    }

    public void beforeDividerReset(long now) {
        catchUp(now);
        clock(countedTo >> (edgeShift() - 1) & 1);
    }

    public long nextInterruptTime() {
        return edgesLeft == 0 ? Time.NEVER : divider.timeOf(((countedTo >> edgeShift()) + edgesLeft) << edgeShift());
    }

    public void catchUp(long now) {
        long target = Math.max(countedTo, divider.count(now));
        clock((target >> edgeShift()) - (countedTo >> edgeShift()));
        countedTo = target;
    }

    private void clock(long edges) {
        for (long left = Math.min(edges, edgesLeft); left > 0; left--) {
            if (--edgesLeft % 2 == 0) {
                data = (data << 1 | 1) & 0xFF; // An open input line is pulled high.
            }
            if (edgesLeft == 0) {
                control &= ~START;
                interrupts.request(Interrupts.SERIAL);
            }
        }
    }

    private int edgeShift() {
        return (control & FAST) != 0 ? 3 : 8;
    }

    /** Call when caught up to {@code now}. */
    public void transfer(StateStream state, long now) {
        data = state.u8(data);
        control = state.u8(control);
        edgesLeft = state.inRange(edgesLeft, 0, EDGES_PER_BYTE);
        resume(now);
    }
}
